import { bench } from '../../state/bench.js';
import { sortQuery } from '../../state/queries.js';
import { integer } from '../../ui/format.js';
import { Outcome } from '../../ui/outcome.js';
import { useAsync } from '../../ui/use-async.js';
import type { Summary } from '../../worker/sorting.js';
import { revealTable } from '../work-table.js';

function Topics({ verb, topics }: { verb: string; topics: { word: string; rows: number[] }[] }) {
  const filter = (word: string, rows: number[]) => {
    sortQuery.value = { subset: { name: `“${word}” is ${verb}`, rows } };
    revealTable();
  };
  return (
    <div class={`stack ${verb === 'praised' ? 'for' : 'against'}`}>
      <h2>Most {verb}</h2>
      <ul class="words topics" aria-label={`Most ${verb}`}>
        {topics.map(({ word, rows }) => (
          <li>
            <button onClick={() => filter(word, rows)}>
              <bdi>{word}</bdi> <span class="number">{integer(rows.length)}</span>
            </button>
          </li>
        ))}
      </ul>
      {topics.length === 0 && <p class="hint">Nothing stands out.</p>}
    </div>
  );
}

export function Opinions({ summary }: { summary: Summary }) {
  const opinions = useAsync(() => bench.value!.opinions(), [summary.key]);
  return (
    <section class="panel card">
      <Outcome
        of={opinions}
        waiting={opinions.value ? undefined : 'Finding what is praised and blamed…'}
      >
        {({ praised, blamed, rows }) => (
          <>
            <div class="halves">
              <Topics verb="praised" topics={praised} />
              <Topics verb="blamed" topics={blamed} />
            </div>
            <p class="hint">
              Words that stand mostly in positive or in negative parts of texts, and in how many
              rows
              {rows < summary.rows && ` of an even sample of ${integer(rows)}`}.
            </p>
          </>
        )}
      </Outcome>
    </section>
  );
}
