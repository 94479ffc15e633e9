import { useId } from 'preact/hooks';
import { bench, currentKey, summary, trained } from '../../state/bench.js';
import { predictionLines, program, quoted } from '../../text/programs.js';
import { download } from '../../ui/download.js';
import { counted, integer, kilobytes, percent } from '../../ui/format.js';
import { Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { Snippet } from '../../ui/snippet.js';
import { useAction } from '../../ui/use-async.js';
import type { Trained } from '../../worker/learning.js';
import type { Summary } from '../../worker/sorting.js';
import { NotReady } from '../not-ready.js';
import { useModel } from '../use-model.js';
import { useRowDownload } from '../work-table.js';

function Rows({ summary }: { summary: Summary }) {
  const [save, outcome] = useRowDownload();
  return (
    <Section
      title="The labelled rows"
      note={`All ${counted(summary.rows, 'row')}, with every column that they had.`}
    >
      <p>
        Three columns are added: the label, its probability, and <code>labelled_by</code>, which
        says <code>user</code>, <code>file</code> or <code>model</code>. Names that are taken get
        the prefix <code>predicted_</code>.
      </p>
      <div class="row">
        <button class="primary" onClick={() => save('-labelled.xlsx')}>
          Download workbook
        </button>
        <button onClick={() => save('-labelled.csv')}>Download CSV</button>
      </div>
      {outcome}
    </Section>
  );
}

function ModelFile({ trained: { file, key } }: { trained: Trained }) {
  const limitId = useId();
  const [save, saving] = useAction(async (maxBytes: number) => {
    const shrunk = file.size > maxBytes ? await bench.value!.shrink(file, maxBytes) : undefined;
    download(shrunk?.file ?? file);
    return shrunk;
  });
  const saved = saving.value?.file ?? file;
  const model = useModel(saved);
  const sample = summary.value?.key === key ? summary.value.sample : undefined;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const limit = new FormData(event.currentTarget as HTMLFormElement).get('limit');
    save(1000 * Number(limit || Infinity));
  };

  return (
    <>
      <Section
        title="The model"
        note="One file, for your own code, the command line, or other texts on this page."
      >
        <form class="row" onSubmit={submit}>
          <div class="field">
            <label for={limitId}>Size limit in KB</label>
            <input
              id={limitId}
              name="limit"
              type="number"
              min={1}
              placeholder={`None (${kilobytes(file.size)})`}
            />
          </div>
          <button>Download model</button>
        </form>
        <Outcome of={saving} waiting="Saving the model…">
          {(shrunk) =>
            shrunk && (
              <p class="notes" role="status">
                Saved in {kilobytes(shrunk.file.size)}.{' '}
                {shrunk.compared > 0 &&
                  `It answers as the whole model does on ${percent(shrunk.agreement)} of ${integer(shrunk.compared)} of your rows.`}
              </p>
            )
          }
        </Outcome>
      </Section>
      {model && sample && (
        <Section
          title="The code"
          note="Save it beside the model, and run it with Node. In a page, give load the model’s URL."
        >
          <Snippet
            code={program([
              `const { readFile } = await import('node:fs/promises');`,
              `const { load } = await import('textlogit/predict');`,
              `const model = await load(await readFile(${quoted(saved.name)}));`,
              ...predictionLines(model, sample),
            ])}
          />
        </Section>
      )}
    </>
  );
}

export function ExportView() {
  if (!summary.value && !trained.value) return <NotReady />;
  return (
    <>
      {trained.value && trained.value.key !== currentKey.value && (
        <p class="notes" role="status">
          This is still the model from before your latest change.
        </p>
      )}
      {summary.value && <Rows summary={summary.value} />}
      {trained.value && <ModelFile key={trained.value.key} trained={trained.value} />}
    </>
  );
}
