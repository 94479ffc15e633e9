import type { ComponentChildren } from 'preact';
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { counted, integer } from '../ui/format.js';
import { useShown } from '../ui/pane.js';
import { Legend } from '../ui/tinted-text.js';
import { useAsync, useHeld } from '../ui/use-async.js';
import type { Query } from '../worker/query.js';
import type { Summary } from '../worker/sorting.js';
import { Filters } from './filters.js';
import { type Correct, Row, toggled } from './row.js';
import type { RowSource } from './source.js';
import { useVirtualizer } from './use-virtualizer.js';

const ROW_HEIGHT = 49;
const NO_ROWS = new Int32Array();

export interface RowTableProps {
  source: RowSource;
  summary: Summary;
  query: Query;
  onQuery: (query: Query) => void;
  onCorrect?: Correct;
  /** A line under a row's text. */
  noteOn?: (row: number) => ComponentChildren;
  /** Stands beside the count of the rows that are shown. */
  actions?: (rows: Int32Array) => ComponentChildren;
}

/** The one table of rows. It draws only those in view, however many there are. */
export function RowTable({ source, summary, query, onQuery, ...props }: RowTableProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<number[]>([]);
  // Rows keep their places while the user is among them, though a correction relabels others.
  const hasFocus = !!scroller.current?.contains(document.activeElement);
  const selected = useAsync(() => source.select(query), [query, useHeld(summary, hasFocus)]);
  const rows = selected.value ?? NO_ROWS;

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    getItemKey: useCallback((index: number) => rows[index]!, [rows]),
    overscan: 8,
    useCachedMeasurements: !useShown(),
  });
  const items = virtualizer.getVirtualItems();
  const wanted = items.map(({ index }) => rows[index]!);
  const views = useAsync(() => source.views(wanted), [wanted.join(), summary]).value;
  useEffect(() => scroller.current?.scrollTo(0, 0), [query]);

  const { subset, order } = query;
  const isFiltered = !!subset || rows.length < summary.rows;
  return (
    <div class="stack row-table">
      <Filters summary={summary} query={query} onQuery={onQuery} />
      <div class="row centred">
        <p role="status" class="count">
          {selected.value && isFiltered && `${integer(rows.length)} of `}
          {counted(summary.rows, 'row')}
          {subset && <bdi>: {subset.name}</bdi>}
        </p>
        {selected.value && isFiltered && (
          <button class="link" onClick={() => onQuery({ order })}>
            Show all
          </button>
        )}
        {isFiltered && rows.length > 0 && props.actions?.(rows)}
      </div>
      <div
        class="rows card"
        role="table"
        aria-label="Rows"
        aria-rowcount={rows.length + 1}
        aria-busy={selected.pending}
      >
        <div role="row" aria-rowindex={1} class="head">
          {['Row', 'Text', 'Label', 'Confidence'].map((name) => (
            <div role="columnheader">{name}</div>
          ))}
        </div>
        <div
          ref={scroller}
          role="rowgroup"
          tabIndex={0}
          style={{ '--total': `${virtualizer.getTotalSize()}px` }}
        >
          {items.map(({ index, start }) => {
            const row = rows[index]!;
            const view = views?.find(({ mark }) => mark.row === row);
            return (
              view && (
                <div
                  key={row}
                  ref={virtualizer.measureElement}
                  role="row"
                  aria-rowindex={index + 2}
                  data-index={index}
                  style={{ top: `${start}px` }}
                >
                  <Row
                    view={view}
                    summary={summary}
                    source={source}
                    note={props.noteOn?.(row)}
                    isOpen={opened.includes(row)}
                    onToggle={() => setOpened(toggled(opened, row))}
                    onCorrect={props.onCorrect}
                  />
                </div>
              )
            );
          })}
        </div>
      </div>
      {selected.value?.length === 0 && <p class="hint">No row passes these filters.</p>}
      {summary.key && <Legend labels={summary.labels} />}
    </div>
  );
}
