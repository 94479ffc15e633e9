import { useMemo, useState } from 'preact/hooks';
import { LossCurve } from '../../charts/loss-curve.js';
import { bench, summary, trained } from '../../state/bench.js';
import { checkQuery } from '../../state/queries.js';
import { work } from '../../state/session.js';
import { validation } from '../../state/validation.js';
import { duration, integer, kilobytes, percent } from '../../ui/format.js';
import { LabelName } from '../../ui/label.js';
import { Figures, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { Playground } from '../../ui/playground.js';
import { Table } from '../../ui/table.js';
import { useAsync } from '../../ui/use-async.js';
import { Words } from '../../ui/words.js';
import type { Trained } from '../../worker/learning.js';
import type { Query } from '../../worker/query.js';
import type { Summary } from '../../worker/sorting.js';
import { NotReady } from '../not-ready.js';
import { Estimate } from '../sort/estimate.js';
import { useModel } from '../use-model.js';
import { revealTable, WorkTable } from '../work-table.js';
import { Confusion } from './confusion.js';
import { CrossValidation } from './cross-validation.js';
import { mistakesOf } from './mistakes.js';

function show(query: Query) {
  checkQuery.value = query;
  revealTable();
}

function TopWords({ summary }: { summary: Summary }) {
  const topWords = useAsync(() => bench.value!.topWords(), [summary.key]);
  return (
    <Section
      title="Top words"
      note="Those that speak most for each label. Choose one to see its rows."
    >
      <Outcome of={topWords}>
        {(rows) => (
          <Table
            title="Top words by label"
            rows={rows}
            columns={[
              { name: 'Label', cell: ({ label }) => <LabelName label={label} /> },
              {
                name: 'Words',
                kind: 'prose',
                cell: ({ words }) => (
                  <Words words={words} onChoose={(search) => show({ search })} />
                ),
              },
            ]}
          />
        )}
      </Outcome>
    </Section>
  );
}

function TryModel({ summary: { sample }, trained }: { summary: Summary; trained: Trained }) {
  const [text, setText] = useState(sample.text ?? '');
  const model = useModel(trained.file);
  return (
    <Section title="Try the model" note="Type something that it has not seen.">
      {Array.isArray(sample.features) ? (
        <p>
          This model needs a vector of features with each text, so it cannot be tried by typing.
        </p>
      ) : (
        model && <Playground model={model} text={text} onText={setText} />
      )}
    </Section>
  );
}

function Training({ trained: { rows, milliseconds, file, passes } }: { trained: Trained }) {
  const curve = useMemo(() => <LossCurve passes={passes} />, [passes]);
  return (
    <Section
      title="Training"
      note="There is nothing to tune: it chooses its own penalty and calibrates its probabilities."
    >
      <Figures
        figures={[
          ['Labelled rows', integer(rows)],
          ['Trained in', duration(milliseconds)],
          ['Model size', kilobytes(file.size)],
        ]}
      />
      {curve}
      <p class="hint">
        Dotted: trial fits on part of the rows, which choose the penalty. Solid: the final fit.
      </p>
    </Section>
  );
}

export default function CheckView() {
  const [now, model] = [summary.value, trained.value];
  const hasColumn = work.value?.method === 'column';
  // A report outlasts a mended file, but its row numbers do not.
  const report = hasColumn ? validation.value : undefined;
  const located = report?.sheet === now?.sheet ? report : undefined;
  const mistakes = useMemo(() => located && mistakesOf(located), [located]);
  const doubted = useMemo(
    () => (mistakes ? { subset: { name: 'doubted labels', rows: [...mistakes.keys()] } } : {}),
    [mistakes],
  );
  if (!now?.key || !model) return <NotReady />;

  const noteOn = (row: number) => {
    const mistake = mistakes?.get(row);
    if (!mistake) return null;
    const [predicted, given] = [mistake.predicted, mistake.given].map(
      (it) => it.join(', ') || 'no label',
    );
    return `Taken for “${predicted}”. Belief in “${given}”: ${percent(mistake.probability)}.`;
  };

  return (
    <>
      {hasColumn ? (
        <CrossValidation />
      ) : (
        <Section
          title="How good is it?"
          note={
            <>
              The rows that the model asks about are the hard ones, so only the{' '}
              <a href="#sort">spot checks</a> measure it.
            </>
          }
        >
          <Estimate />
        </Section>
      )}
      {report && (
        <Confusion validation={report} onRows={located && ((subset) => show({ subset }))} />
      )}
      <Section
        title={mistakes ? 'Doubted labels' : 'The rows'}
        note={
          mistakes && (
            <>
              The labels that the model believes least come first. Some are its own mistakes;
              correct the others here, and check again.{' '}
              {checkQuery.value && (
                <button class="link" onClick={() => (checkQuery.value = undefined)}>
                  Back to the doubted labels
                </button>
              )}
            </>
          )
        }
      >
        <WorkTable
          summary={now}
          query={checkQuery.value ?? doubted}
          onQuery={(query) => (checkQuery.value = query)}
          noteOn={noteOn}
        />
      </Section>
      <TopWords summary={now} />
      <TryModel summary={now} trained={model} />
      {model.passes.length > 0 && <Training trained={model} />}
    </>
  );
}
