import { type AnyModel, load, type Progress, train } from 'textlogit';
import { excerpt } from 'textlogit/table';
import { answers } from './answers.js';
import { baseName, readDataset, type Source } from './source.js';

const TOP_WORDS = 8;
const COMPARED_ROWS = 2000;

export type Trained = Awaited<ReturnType<typeof trainModel>> & { source: Source };

export async function trainModel(source: Source, onProgress: (progress: Progress) => void) {
  const data = await readDataset(source);
  const options = {
    metadata: data.metadata,
    onProgress: (progress: Progress) => void onProgress(progress),
  };
  const start = performance.now();
  const model = await train(data.examples, options);
  return {
    milliseconds: performance.now() - start,
    file: new File([model.save()], `${baseName(source.file)}.model`),
    rows: data.examples.length,
    notices: data.notices,
    // A JSON file may bring a vector for each row, which typed text cannot stand in for.
    needsVector: Array.isArray(data.examples[0]?.features),
    firstText: excerpt(data.examples[0]?.text ?? ''),
    topWords: model.labels.map((label) => ({
      label: String(label),
      words: model.topFeatures(label, TOP_WORDS).map(({ text }) => text),
    })),
  };
}

/** The model within a size, and how often it still answers as the full one does. */
export async function shrinkModel(file: File, source: Source, maxBytes: number) {
  const full = await load<AnyModel>(file);
  const bytes = full.save({ maxBytes });
  const { examples } = await readDataset(source);
  const stride = Math.ceil(examples.length / COMPARED_ROWS);
  const inputs = examples.filter((_, row) => row % stride === 0);
  const verdicts = (model: AnyModel) =>
    model.predictBatch(inputs).map((prediction) =>
      JSON.stringify(
        answers(prediction)
          .map(({ label }) => label)
          .sort(),
      ),
    );
  const expected = verdicts(full);
  const agreeing = verdicts(await load<AnyModel>(bytes)).filter((got, i) => got === expected[i]);
  return {
    file: new File([bytes], file.name),
    compared: inputs.length,
    agreement: agreeing.length / inputs.length,
  };
}
