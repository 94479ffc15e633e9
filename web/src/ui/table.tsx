import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { integer } from './format.js';
import { breakable } from './label.js';

/** A table that scrolls sideways, by keyboard too, where the screen is too narrow for it. */
export function TableFrame({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="table-frame" role="region" aria-label={title} tabIndex={0}>
      {children}
    </div>
  );
}

const wrapping = (content: ComponentChildren) =>
  typeof content === 'string' ? <bdi>{breakable(content)}</bdi> : content;

export interface Column<Row> {
  name: string;
  kind?: 'number' | 'prose';
  cell: (row: Row) => ComponentChildren;
}

interface Props<Row> {
  title: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  /** How many rows show until the reader asks for all. */
  limit?: number;
}

export function Table<Row>({ title, columns, rows, limit = 10 }: Props<Row>) {
  const [expanded, setExpanded] = useState(false);
  return (
    <>
      <TableFrame title={title}>
        <table>
          <thead>
            <tr>
              {columns.map(({ name, kind }) => (
                <th scope="col" class={kind}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(expanded ? rows : rows.slice(0, limit)).map((row) => (
              <tr>
                {columns.map(({ kind, cell }) => (
                  <td class={kind}>{wrapping(cell(row))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </TableFrame>
      {rows.length > limit && (
        <button class="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? 'Show fewer' : `Show ${integer(rows.length - limit)} more`}
        </button>
      )}
    </>
  );
}
