import { useState } from 'preact/hooks';
import { predictionLines, program } from '../../text/programs.js';
import { sentimentFor } from '../../text/sentiment.js';
import { Intro, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { Playground } from '../../ui/playground.js';
import { Snippet } from '../../ui/snippet.js';
import { useAsync } from '../../ui/use-async.js';
import { usePaused } from '../../ui/use-paused.js';

const EXAMPLES = {
  'Mixed review': 'Setup was slow and confusing, but the sound is wonderful and I love the design.',
  Negation: 'I don’t love the new menu.',
  Complaint: 'Third time this month the parcel is late, and support was useless 😡',
  Español: 'La habitación era preciosa, pero el desayuno fue horrible.',
  'Plain fact': 'The train leaves from platform 4 at 9:15.',
};

const TRAINING = program([
  `const { train } = await import('textlogit');`,
  `const { default: vectors } = await import('textlogit/vectors/en');`,
  'const rows = [',
  `  { text: 'My card was declined', label: 'billing' },`,
  `  { text: 'The app crashes on start', label: 'bug' },`,
  '];',
  'const model = await train(rows, { vectors });',
  `console.log(model.predict('Where is my invoice?').label);`,
  '// Prints: billing',
]);

export function TryView() {
  const [text, setText] = useState(EXAMPLES['Mixed review']);
  const [typed, setTyped] = useState('');
  // Half a word looks foreign, so the language is told only once typing pauses.
  const settled = usePaused(text);
  const sentiment = useAsync(() => sentimentFor([settled]), [settled]);
  const type = (own: string) => {
    setText(own);
    setTyped(own);
  };
  const examples = { ...EXAMPLES, ...(typed && { 'What you typed': typed }) };

  return (
    <>
      <div class="hero">
        <Intro
          title={
            <>
              Text classification that <em>shows its work</em>
            </>
          }
        >
          Sentiment out of the box, or your own labels. No server and no API key.
        </Intro>
        <a class="button primary" href="#texts">
          Sort your own texts →
        </a>
      </div>
      <Outcome
        of={sentiment}
        waiting={sentiment.value ? undefined : 'Loading the sentiment model…'}
      >
        {({ model, entry, notice }) => (
          <>
            <Playground model={model} text={text} onText={type} notice={notice}>
              <div class="chips examples" role="group" aria-label="Examples">
                {Object.entries(examples).map(([name, example]) => (
                  <button aria-pressed={text === example} onClick={() => setText(example)}>
                    {name}
                  </button>
                ))}
              </div>
            </Playground>
            <Section
              title="The same in your app"
              note="One typed package, with the model inside. Save this as a file, and run it with Node."
            >
              <Snippet
                code={program([
                  `const { loadSentiment } = await import('${entry}');`,
                  'const model = await loadSentiment();',
                  ...predictionLines(model, { text: text.trim() ? text : EXAMPLES.Negation }),
                ])}
              />
            </Section>
            <Section
              title="Your own labels"
              note={
                <>
                  Topics, intents or spam, with nothing to tune. Or write no code, and{' '}
                  <a href="#texts">sort your texts here</a>.
                </>
              }
            >
              <Snippet code={TRAINING} />
            </Section>
          </>
        )}
      </Outcome>
    </>
  );
}
