import { useState } from 'preact/hooks';
import { excerpt } from 'textlogit/table';
import { bench } from '../../state/bench.js';
import { sortQuery } from '../../state/queries.js';
import { counted, integer, wholePercent } from '../../ui/format.js';
import { useTone } from '../../ui/label.js';
import { Outcome } from '../../ui/outcome.js';
import { Menu } from '../../ui/select.js';
import { useAsync } from '../../ui/use-async.js';
import type { Layout } from '../../worker/columns.js';
import type { Summary } from '../../worker/sorting.js';
import { revealTable } from '../work-table.js';

export function Breakdown({ summary, layout }: { summary: Summary; layout: Layout }) {
  const tone = useTone();
  const [column, setColumn] = useState<number>();
  const breakdown = useAsync(
    () => (column === undefined ? undefined : bench.value!.breakDown(column)),
    [column, summary],
  );
  const columns = layout.others.map((at) => [layout.names[at]!, at] as const);
  const filter = (value: string, rows: number[]) => {
    sortQuery.value = { subset: { name: `${layout.names[column!]} is “${value}”`, rows } };
    revealTable();
  };
  return (
    <section class="panel card breakdown">
      <Menu
        name="Shares by column"
        options={[['None', undefined], ...columns]}
        value={column}
        onChoose={setColumn}
      />
      <Outcome of={breakdown}>
        {({ groups, leftOut }) => (
          <ul aria-label="Shares by value">
            {groups.map(({ value, rows, counts }) => {
              const share = (count: number) => wholePercent(count / rows.length);
              const ordered = counts.toSorted(
                ([a], [b]) => summary.labels.indexOf(a) - summary.labels.indexOf(b),
              );
              return (
                <li key={value}>
                  <button class="share bar" onClick={() => filter(value, rows)}>
                    <bdi>{excerpt(value, 40) || <i>blank</i>}</bdi>{' '}
                    <span class="number">{integer(rows.length)}</span>{' '}
                    <span class="track">
                      {ordered.map(([label, count]) => (
                        <span
                          style={{ ...tone(label), width: `${(100 * count) / rows.length}%` }}
                        />
                      ))}
                    </span>
                    <span class="hint">
                      {counts
                        .slice(0, 3)
                        .map(([label, count]) => `${label} ${share(count)}`)
                        .join(', ')}
                    </span>
                  </button>
                </li>
              );
            })}
            {leftOut > 0 && <li class="hint">And {counted(leftOut, 'rarer value')}.</li>}
          </ul>
        )}
      </Outcome>
    </section>
  );
}
