import { crossValidate, type Progress } from 'textlogit';
import { excerpt } from 'textlogit/table';
import { readDataset, type Source } from './source.js';

const MOST_SUSPECTS = 100;

export type Validation = Awaited<ReturnType<typeof validate>>;

export async function validate(source: Source, onFraction: (fraction: number) => void) {
  const data = await readDataset(source);
  const options = { onProgress: ({ fraction }: Progress) => void onFraction(fraction) };
  const report = await crossValidate(data.examples, options);
  // Only the head of the list travels to the page.
  const suspects = report.mistakes.splice(0).slice(0, MOST_SUSPECTS);
  return {
    report,
    unit: data.unit,
    suspects: suspects.map((mistake) => ({
      ...data.places[mistake.row]!,
      text: excerpt(data.examples[mistake.row]?.text ?? ''),
      given: ('labels' in mistake ? mistake.labels : [mistake.label]).join(', '),
      predicted: [mistake.predicted].flat().join(', '),
      probability: mistake.probability,
    })),
  };
}
