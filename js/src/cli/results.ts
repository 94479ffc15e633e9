// The results of `predict` as lines, a table, a workbook or JSON.
import { pipeline, Readable } from 'node:stream';
import { distinctNames, unnamedColumn } from '../table/cells.js';
import { extensionOf } from '../table/guess/names.js';
import { addedCells } from '../table/output/cells.js';
import { writeCsv } from '../table/output/csv.js';
import type { LabelledRow } from '../table/rows/predictions.js';
import type { Format, Table } from '../table/types.js';
import { UsageError } from './errors.js';
import { segmentOf } from './segments.js';
import { jsonLine, printable, printableLines } from './terminal.js';

export type Style = 'plain' | 'csv' | 'tsv' | 'jsonl' | 'json' | 'workbook';
export type Batches = AsyncIterable<LabelledRow[]>;

const STYLE_BY_FORMAT: Record<Format, Style> = {
  csv: 'csv',
  workbook: 'csv',
  json: 'jsonl',
  jsonl: 'jsonl',
  yaml: 'jsonl',
  fasttext: 'plain',
  lines: 'plain',
};
const STYLE_BY_EXTENSION = new Map<string, Style>([
  ['csv', 'csv'],
  ['tsv', 'tsv'],
  ['json', 'json'],
  ['jsonl', 'jsonl'],
  ['ndjson', 'jsonl'],
  ['xlsx', 'workbook'],
]);
/** Names that promise a format which is not written. */
const UNWRITTEN = /^(xls[mb]?|ods|ya?ml|xml|parquet|zip|bz2|xz|zst|pdf)$/;

export interface OutputFlags {
  output?: string;
  json?: true;
  csv?: true;
}

/** What the output's name and the flags ask for, if anything. */
export function askedStyle({ json, csv, output }: OutputFlags): Style | undefined {
  const extension = extensionOf(output);
  if (UNWRITTEN.test(extension)) {
    const known = [...STYLE_BY_EXTENSION.keys()].map((other) => `.${other}`).join(', ');
    throw new UsageError(`-o: .${extension} files are not written. Use one of ${known}.`);
  }
  const named = STYLE_BY_EXTENSION.get(extension);
  const allowed: Style[] = json ? ['jsonl', 'json'] : csv ? ['csv', 'tsv'] : [];
  if (named && allowed.length > 0 && !allowed.includes(named))
    throw new UsageError(`--${json ? 'json' : 'csv'} cannot be written to a .${extension} file.`);
  return named ?? allowed[0];
}

export function defaultStyle({ format, delimiter }: Table): Style {
  return delimiter === '\t' ? 'tsv' : STYLE_BY_FORMAT[format];
}

export function isTabular(style: Style): boolean {
  return style === 'csv' || style === 'tsv' || style === 'workbook';
}

/** The key of a row's position in JSON. `row` is taken: the library counts examples by it. */
export function positionKey(unit: Table['unit']): string {
  return unit === 'row' ? 'sheetRow' : unit;
}

export async function formatResults(
  table: Table,
  batches: Batches,
  style: Style,
  output: string | undefined,
): Promise<AsyncIterable<string | Uint8Array>> {
  const content = piecesOf(table, batches, style, output !== undefined);
  if (!output?.toLowerCase().endsWith('.gz')) return content;
  const { createGzip } = await import('node:zlib');
  // A failure reaches whoever reads the last stream.
  return pipeline(Readable.from(content), createGzip(), () => undefined);
}

async function* piecesOf(
  table: Table,
  batches: Batches,
  style: Style,
  isToFile: boolean,
): AsyncGenerator<string | Uint8Array> {
  if (style === 'workbook') {
    const { writeWorkbook } = await import('../table/output/workbook.js');
    yield await writeWorkbook(table, batches);
  } else if (style === 'csv' || style === 'tsv') {
    // Excel takes a file for UTF-8 only when it starts with this mark.
    if (isToFile) yield '\ufeff';
    const isOnScreen = !isToFile && process.stdout.isTTY;
    const pieces = writeCsv(table, batches, style === 'tsv' ? '\t' : undefined);
    for await (const piece of pieces) yield isOnScreen ? printableLines(piece) : piece;
  } else if (style === 'json') {
    yield* jsonArray(table, batches);
  } else {
    for await (const rows of batches)
      yield rows.map(style === 'jsonl' ? jsonWriter(table) : plainLine).join('');
  }
}

function plainLine(row: LabelledRow): string {
  const [label, probability] = addedCells(row);
  const segment = segmentOf(row);
  const source = segment === undefined ? '' : `\t${String(row.position)}\t${printable(segment)}`;
  return `${printable(label)}\t${probability}${source}\n`;
}

async function* jsonArray(table: Table, batches: Batches): AsyncGenerator<string> {
  let written = 0;
  yield '[';
  for await (const rows of batches) {
    const lines = rows.map(jsonWriter(table));
    yield lines.map((line) => `${written++ > 0 ? ',' : ''}\n${line.trimEnd()}`).join('');
  }
  yield '\n]\n';
}

/** The row's own fields stand apart, under `input`, so that no name can clash. */
function jsonWriter({ columns, unit }: Table): (row: LabelledRow) => string {
  const keys = distinctNames(columns);
  const byName = (cells: unknown[]): object =>
    Object.fromEntries(
      Array.from(cells, (cell, column) => [keys[column] ?? unnamedColumn(column), cell]),
    );
  return ({ position, sheetRow, cells, record, prediction }) =>
    jsonLine(
      Object.assign(prediction, {
        sheetRow,
        [positionKey(unit)]: position,
        input: record ?? byName(cells),
      }),
    );
}
