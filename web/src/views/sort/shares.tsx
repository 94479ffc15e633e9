import { useRef, useState } from 'preact/hooks';
import { sortQuery } from '../../state/queries.js';
import { work } from '../../state/session.js';
import { Bar } from '../../ui/bars.js';
import { integer, wholePercent } from '../../ui/format.js';
import { hasOwnLabels } from '../../work/work.js';
import type { Summary } from '../../worker/sorting.js';
import { revealTable } from '../work-table.js';
import { AddLabels, EditLabel } from './label-forms.js';

/** With more labels than this, the commonest come first. */
const MOST_IN_ORDER = 9;

export function Shares({ summary }: { summary: Summary }) {
  const [edited, setEdited] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  const { rows, labels, unlabelled, by } = summary;
  const isOwn = hasOwnLabels(work.value!);
  const shares =
    labels.length > MOST_IN_ORDER
      ? summary.shares.toSorted((a, b) => b.rows - a.rows)
      : summary.shares;

  const share = (label: string | null, count: number) => {
    const isChosen = sortQuery.value.label === label;
    const filter = () => {
      sortQuery.value = { order: sortQuery.value.order, label: isChosen ? undefined : label };
      revealTable();
    };
    return (
      <button class="share" aria-pressed={isChosen} onClick={filter}>
        <Bar
          label={label}
          share={count / rows}
          figure={`${integer(count)} (${wholePercent(count / rows)})`}
        />
      </button>
    );
  };
  const labellers = Object.entries({ you: by.you, 'the file': by.file, 'the model': by.model })
    .filter(([, count]) => count > 0)
    .map(([who, count]) => `${integer(count)} by ${who}`);

  return (
    <section class="panel card shares">
      <h2>{labels.length > MOST_IN_ORDER ? `${labels.length} labels` : 'Labels'}</h2>
      <ul ref={list} aria-label="Shares" tabIndex={-1}>
        {shares.map(({ label, rows, taught }) => (
          <li key={label}>
            {share(label, rows)}
            {isOwn && (
              <button
                class="edit"
                aria-label={`Rename or merge ${label}`}
                aria-expanded={edited === label}
                onClick={() => setEdited(edited === label ? undefined : label)}
              >
                <svg viewBox="0 0 16 16" aria-hidden="true">
                  <path d="M2.5 13.5l.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6zM9.3 4.2l2.5 2.5" />
                </svg>
              </button>
            )}
            {edited === label && (
              <EditLabel
                label={label}
                others={labels.filter((other) => other !== label)}
                canRemove={taught === 0}
                onDone={() => {
                  setEdited(undefined);
                  list.current?.focus();
                }}
              />
            )}
          </li>
        ))}
        {unlabelled > 0 && <li>{share(null, unlabelled)}</li>}
      </ul>
      {labellers.length > 0 && <p class="hint">Labelled: {labellers.join(', ')}.</p>}
      {isOwn && <AddLabels />}
    </section>
  );
}
