// The results of `predict` as lines, a table or JSON.
import { unnamedColumn } from '../table/cells.js';
import { extensionOf } from '../table/names.js';
import { type LabelledRow, predictionCells } from '../table/predictions.js';
import type { Format, Table } from '../table/types.js';
import { writeCsv } from '../table/write.js';
import { jsonLine, printable, printableLines } from './terminal.js';

type Style = 'plain' | 'csv' | 'tsv' | 'json';
export type Batches = AsyncIterable<LabelledRow[]>;

const STYLE_BY_FORMAT: Record<Format, Style> = {
  csv: 'csv',
  json: 'json',
  jsonl: 'json',
  fasttext: 'plain',
  lines: 'plain',
};
const STYLE_BY_EXTENSION = new Map<string, Style>([
  ['csv', 'csv'],
  ['tsv', 'tsv'],
  ['json', 'json'],
  ['jsonl', 'json'],
]);

export interface OutputFlags {
  output?: string;
  json?: true;
  csv?: true;
}

function chooseStyle({ format, delimiter }: Table, { json, csv, output }: OutputFlags): Style {
  if (json) return 'json';
  if (csv) return 'csv';
  return (
    STYLE_BY_EXTENSION.get(extensionOf(output)) ??
    (delimiter === '\t' ? 'tsv' : STYLE_BY_FORMAT[format])
  );
}

export async function* formatResults(
  table: Table,
  batches: Batches,
  flags: OutputFlags,
): AsyncGenerator<string> {
  const style = chooseStyle(table, flags);
  if (style === 'csv' || style === 'tsv') {
    // Excel takes a file for UTF-8 only when it starts with this mark.
    if (flags.output !== undefined) yield '\ufeff';
    const isOnScreen = flags.output === undefined && process.stdout.isTTY;
    const pieces = writeCsv(table, batches, style === 'tsv' ? '\t' : undefined);
    for await (const piece of pieces) yield isOnScreen ? printableLines(piece) : piece;
    return;
  }
  for await (const rows of batches) {
    yield rows.map(style === 'json' ? jsonWriter(table) : plainLine).join('');
  }
}

function plainLine({ prediction }: LabelledRow): string {
  const [label, probability] = predictionCells(prediction);
  return `${printable(label)}\t${probability}\n`;
}

/** The row's own fields stand apart, under `input`, so that no name can clash. */
function jsonWriter({ columns, unit }: Table): (row: LabelledRow) => string {
  const keys = columns.map((name, column) =>
    columns.indexOf(name) === column ? name : unnamedColumn(column),
  );
  return ({ position, cells, prediction }) => {
    const input = Object.fromEntries(
      Array.from(cells, (cell, column) => [keys[column] ?? unnamedColumn(column), cell]),
    );
    return jsonLine(Object.assign(prediction, { [unit]: position, input }));
  };
}
