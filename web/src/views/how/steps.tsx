import { SigmoidCurve } from '../../charts/sigmoid-curve.js';
import { WordScatter } from '../../charts/word-scatter.js';
import { excerpt } from 'textlogit/table';
import { counted, integer, percent, rounded } from '../../ui/format.js';
import { Figures, Section } from '../../ui/layout.js';
import { Table } from '../../ui/table.js';
import { Words } from '../../ui/words.js';
import type { Course, Trace } from '../../worker/course.js';
import { printSum } from './sum.js';

const MOST_TOKENS = 100;

export function Tokens({ tokens }: { tokens: string[] }) {
  return (
    <div class="stack tokens" role="group" aria-label="Tokens">
      <Words words={tokens.slice(0, MOST_TOKENS)} />
      {tokens.length === 0 && <p class="hint">No token is left.</p>}
      {tokens.length > MOST_TOKENS && (
        <p class="hint">And {integer(tokens.length - MOST_TOKENS)} more.</p>
      )}
    </div>
  );
}

export function Steps({ summary, trace }: { summary: Course['summary']; trace: Trace }) {
  const [positive, negative] = [excerpt(summary.positive, 30), excerpt(summary.negative, 30)];
  const { counts, features, z, probability, curve } = trace;

  return (
    <>
      <Section
        title="2. Look up their counts"
        note={`Training counts how often each of ${counted(summary.stems, 'stem')} occurs under each label. These are the ones in your text.`}
      >
        <Table
          title="Word counts"
          rows={counts}
          columns={[
            { name: 'Stem', cell: ({ word }) => excerpt(word, 40) },
            { name: `Under “${positive}”`, kind: 'number', cell: (w) => integer(w.positive) },
            { name: `Under “${negative}”`, kind: 'number', cell: (w) => integer(w.negative) },
          ]}
        />
      </Section>
      <Section
        title="3. See which way they lean"
        note={`A dot holds the stems with the same counts, and yours are ringed. On the dashed line, the weights of step 5 cancel out. Teal dots add to “${positive}”, and rust ones to “${negative}”. Where captions would collide, point at a dot for its stems.`}
      >
        <WordScatter
          words={summary.words}
          named={counts}
          weights={summary.theta}
          positive={positive}
          negative={negative}
        />
      </Section>
      <Section
        title="4. Add them up"
        note="The whole text becomes three features. A repeated word counts each time."
      >
        <Figures
          figures={[
            ['Bias', integer(features[0])],
            [`Sum under “${positive}”`, integer(features[1])],
            [`Sum under “${negative}”`, integer(features[2])],
          ]}
        />
      </Section>
      <Section
        title="5. Weigh and squash"
        note={`${integer(summary.steps)} steps of gradient descent found a weight for each feature, at a loss of ${rounded(summary.cost)}. The sigmoid turns the weighted sum into a probability.`}
      >
        <div class="formula">
          <p>
            <i>z</i> = {printSum(summary.theta, features, z)}
          </p>
          <p role="status">
            1 / (1 + <i>e</i>
            <sup>
              −<i>z</i>
            </sup>
            ) = {percent(probability)} for “<bdi>{positive}</bdi>”, so the text is{' '}
            <b>
              <bdi>{probability > 0.5 ? positive : negative}</bdi>
            </b>
          </p>
        </div>
        <SigmoidCurve curve={curve} z={z} probability={probability} label={positive} />
      </Section>
    </>
  );
}
