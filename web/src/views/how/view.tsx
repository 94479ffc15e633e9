import { useState } from 'preact/hooks';
import { REVIEWS } from '../../samples.js';
import { counted } from '../../ui/format.js';
import { Intro, Notices, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { Select } from '../../ui/select.js';
import { SourcePicker } from '../../ui/source-picker.js';
import { TintedInput } from '../../ui/tinted-input.js';
import { useAsync } from '../../ui/use-async.js';
import { inLastingWorker } from '../../worker/client.js';
import type { Sides } from '../../worker/course.js';
import type { Source } from '../../worker/source.js';
import { Steps, Tokens } from './steps.js';

const FIRST_TEXT = 'Friendly staff and tasty cakes, but the service was sooo slow!';

const describe = ({ file }: Source, rows: number) =>
  file === REVIEWS.file ? `${REVIEWS.description}.` : `${counted(rows, 'row')} of ${file.name}.`;

export default function HowView() {
  const [text, setText] = useState(FIRST_TEXT);
  const [source, setSource] = useState<Source>();
  const [choice, setChoice] = useState<{ source?: Source; sides?: Sides }>({});
  const chosen = choice.source === source ? choice.sides : undefined;

  const course = useAsync(
    (signal) =>
      source &&
      inLastingWorker(signal, async (jobs) => {
        const fitted = await jobs.fitCourse(source, chosen);
        return { summary: await fitted.summary, trace: (text: string) => fitted.trace(text) };
      }),
    [source, chosen],
  );
  const traced = useAsync(
    () => course.value?.trace(text).then((trace) => ({ trace, summary: course.value!.summary })),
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
      <Section title="Rows to learn from">
        <p role="status">
          {course.pending
            ? 'Counting the words…'
            : source && course.value && describe(source, course.value.summary.rows)}
        </p>
        <details>
          <summary>See the rows, or use your own</summary>
          <div class="stack">
            <SourcePicker sample={REVIEWS} startWithSample labels="one" onSource={setSource} />
            <Outcome of={course}>
              {({ summary: { labels, sides, notices } }) => (
                <>
                  <div class="row">
                    {sideMenu('Positive class', 'positive', labels, sides)}
                    {sideMenu('Negative class', 'negative', labels, sides)}
                  </div>
                  <Notices notices={notices} />
                </>
              )}
            </Outcome>
          </div>
        </details>
      </Section>
      <Section
        title="1. Cut the text into tokens"
        note="Links, handles, punctuation and stop words go. The rest is put in lower case and cut back to its stem."
      >
        <TintedInput name="Text to follow" text={text} onText={setText} />
        <Outcome of={traced}>{({ trace }) => <Tokens tokens={trace.tokens} />}</Outcome>
      </Section>
      {traced.value && <Steps {...traced.value} />}
    </>
  );
}
