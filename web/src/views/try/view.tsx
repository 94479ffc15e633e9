import { useState } from 'preact/hooks';
import { loadSentiment } from 'textlogit/sentiment';
import { excerpt } from 'textlogit/table';
import { Intro, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { Playground } from '../../ui/playground.js';
import { predictionCode, Snippet } from '../../ui/snippet.js';
import { useAsync } from '../../ui/use-async.js';

const POLES = ['positive', 'negative'] as const;

const EXAMPLES = {
  'Mixed review':
    'Setup was slow and confusing, the manual is awful, but the sound is wonderful and I love the design.',
  Negation: 'I don’t love the new menu.',
  Complaint: 'Third time this month the parcel is late, and support was useless 😡',
  Praise: 'Sooo happy with these boots ❤️ Comfortable from day one.',
  'Plain fact': 'The train leaves from platform 4 at 9:15.',
};

const TRAINING_CODE = `import { train } from 'textlogit';

const model = await train([
  { text: 'My card was declined', label: 'billing' },
  { text: 'Where is my parcel?', label: 'delivery' },
  // …and the rest of your rows
]);
model.predict('Why was I charged twice?');`;

export default function TryView() {
  const sentiment = useAsync(() => loadSentiment(), []);
  const [text, setText] = useState(EXAMPLES['Mixed review']);
  return (
    <>
      <Intro
        title={
          <>
            Text classification that <em>shows its work</em>
          </>
        }
      >
        Sentiment out of the box, or your own labels from a spreadsheet. It runs wherever JavaScript
        does, with no server and no API key.
      </Intro>
      <Outcome of={sentiment} waiting="Loading the sentiment model…">
        {(model) => (
          <>
            <Playground model={model} text={text} onText={setText} poles={POLES}>
              <div class="row examples" role="group" aria-label="Examples">
                {Object.entries(EXAMPLES).map(([name, example]) => (
                  <button aria-pressed={text === example} onClick={() => setText(example)}>
                    {name}
                  </button>
                ))}
              </div>
            </Playground>
            <Section
              title="Three lines in your app"
              note={
                <>
                  One typed package, with the English model inside. Or write no code at all, and{' '}
                  <a href="#label">label a file</a> on this page.
                </>
              }
            >
              <Snippet
                code={`import { loadSentiment } from 'textlogit/sentiment';

const sentiment = await loadSentiment();
${predictionCode('sentiment', model, excerpt(text))}`}
              />
            </Section>
            <Section
              title="Your own labels"
              note={
                <>
                  Topics, intents or spam, in any language, with nothing to tune.{' '}
                  <a href="#train">Train one here</a>, from a spreadsheet.
                </>
              }
            >
              <Snippet code={TRAINING_CODE} />
            </Section>
          </>
        )}
      </Outcome>
    </>
  );
}
