import { useState } from 'preact/hooks';
import { RowTable } from '../../rows/row-table.js';
import { LABELLED_REVIEWS } from '../../samples.js';
import { work } from '../../state/session.js';
import { counted } from '../../ui/format.js';
import { Labels } from '../../ui/label.js';
import { Intro, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { Pane } from '../../ui/pane.js';
import { Menu, Select } from '../../ui/select.js';
import { TextBox } from '../../ui/text-box.js';
import { useAsync } from '../../ui/use-async.js';
import type { Work } from '../../work/work.js';
import { inWorker } from '../../worker/client.js';
import type { Sides } from '../../worker/course.js';
import type { Query } from '../../worker/query.js';
import { Steps, Tokens } from './steps.js';

const FIRST_TEXT = 'Friendly staff and tasty cakes, but the service was sooo slow!';

export default function HowView() {
  const [text, setText] = useState(FIRST_TEXT);
  const [isOwn, setOwn] = useState(false);
  const [showsRows, setShowsRows] = useState(false);
  const [query, setQuery] = useState<Query>({});
  const [choice, setChoice] = useState<{ source?: Work; sides?: Sides }>({});
  const source = (isOwn && work.value) || LABELLED_REVIEWS;
  const chosen = choice.source === source ? choice.sides : undefined;

  const course = useAsync(
    (signal) =>
      inWorker(signal, async (jobs) => {
        const fitted = await jobs.fitCourse(source, chosen);
        return { fitted, summary: await fitted.summary };
      }),
    [source, chosen],
  );
  const traced = useAsync(
    () =>
      course.value?.fitted.trace(text).then((trace) => ({ trace, summary: course.value!.summary })),
    [course.value, text],
  );

  const sideMenu = (name: string, side: keyof Sides, labels: string[], sides: Sides) => {
    const other = side === 'positive' ? 'negative' : 'positive';
    // Choosing the other side's label swaps the two.
    const choose = (label: number) => {
      const swapped = label === sides[other] ? { [other]: sides[side] } : {};
      setChoice({ source, sides: { ...sides, ...swapped, [side]: label } });
    };
    return <Select name={name} options={labels} chosen={sides[side]} onChoose={choose} />;
  };

  return (
    <>
      <Intro title="How it works">
        The classic course method, in five steps small enough to check by hand. The default model is
        the same idea with a weight for every word, word pair and piece of a word.
      </Intro>
      <Section
        title="Rows to learn from"
        note={
          <>
            The sample is made up and model-labelled. <a href="#texts">Bring labelled rows</a> to
            use your own.
          </>
        }
      >
        <div class="row">
          <Menu
            name="Learn from"
            options={[
              ['Café reviews', false],
              ...(work.value ? [[work.value.source.file.name, true] as const] : []),
            ]}
            value={isOwn}
            onChoose={setOwn}
          />
          {course.value && (
            <>
              {sideMenu(
                'Positive class',
                'positive',
                course.value.summary.labels,
                course.value.summary.sides,
              )}
              {sideMenu(
                'Negative class',
                'negative',
                course.value.summary.labels,
                course.value.summary.sides,
              )}
            </>
          )}
        </div>
        <Outcome of={course} waiting="Counting the words…">
          {({ fitted, summary: { rows, leftOut, table } }) => (
            <>
              <p role="status">
                It learns from {counted(rows, 'row')}.
                {leftOut > 0 &&
                  ` The method takes two labels, so it leaves out ${counted(leftOut, 'row')} with other labels.`}
              </p>
              <details
                open={showsRows}
                onToggle={({ currentTarget }) => setShowsRows(currentTarget.open)}
              >
                <summary>See the rows</summary>
                <Pane shown={showsRows}>
                  <Labels.Provider value={table.labels}>
                    <RowTable source={fitted} summary={table} query={query} onQuery={setQuery} />
                  </Labels.Provider>
                </Pane>
              </details>
            </>
          )}
        </Outcome>
      </Section>
      <Section
        title="1. Cut the text into tokens"
        note="Links, handles, punctuation and stop words go. The rest is put in lower case and cut back to its stem."
      >
        <TextBox name="Text to follow" text={text} onText={setText} />
        <Outcome of={traced}>{({ trace }) => <Tokens tokens={trace.tokens} />}</Outcome>
      </Section>
      {traced.value && text.trim() && <Steps {...traced.value} />}
    </>
  );
}
