import { TextlogitError } from '../errors.js';
import { unnamedColumn } from './cells.js';
import { mapLines } from './lines.js';
import { checkHeldLength } from './text.js';
import type { Reader, Row } from './types.js';

const BATCH_ROWS = 1000;
/** Rows are laid out by column, so keys that differ in every row would take quadratic memory. */
const MAX_KEYS = 2000;

export function readJsonLines(blocks: AsyncIterable<string>): Reader {
  const { columns, toCells } = keyedColumns();
  const batches = mapLines(blocks, (line, position) =>
    line.trim() === '' ? undefined : toCells(parse(line, `Line ${String(position)}`)),
  );
  return { format: 'jsonl', unit: 'line', columns, notices: [], batches };
}

export function readJsonArray(blocks: AsyncIterable<string>): Reader {
  const { columns, toCells } = keyedColumns();
  async function* batches(): AsyncGenerator<Row[]> {
    let text = '';
    for await (const block of blocks) {
      text += block;
      checkHeldLength(text.length, 'The JSON array', 'Use JSON Lines, which may have any length.');
    }
    const rows = findItems(parse(text, 'The file')).map((item, index) => ({
      position: index + 1,
      cells: toCells(item),
    }));
    for (let at = 0; at < rows.length; at += BATCH_ROWS) yield rows.slice(at, at + BATCH_ROWS);
  }
  return { format: 'json', unit: 'item', columns, notices: [], batches: batches() };
}

function parse(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `${what} is not valid JSON: ${(cause as Error).message}`;
    throw new TextlogitError('BAD_FILE', message, { cause });
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The array itself, the one list of objects in a wrapper such as `{ "data": [...] }`, or one row. */
function findItems(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const values = isObject(value) ? Object.values(value) : [];
  const lists = values.filter(
    (inner): inner is unknown[] => Array.isArray(inner) && isObject(inner[0]),
  );
  if (lists.length === 1 && lists[0]) return lists[0];
  if (lists.length === 0 && values.some((inner) => typeof inner === 'string')) return [value];
  const message = 'Expected a JSON array of rows, such as [{ "text": "…", "label": "…" }].';
  throw new TextlogitError('BAD_FILE', message);
}

/** Gives each key a column when it is first met. A bare value is a text. */
function keyedColumns(): { columns: string[]; toCells: (item: unknown) => unknown[] } {
  const columns: string[] = [];
  const positions = new Map<string, number>();
  const add = (key: string): number => {
    if (columns.length === MAX_KEYS) {
      const message = `The rows have more than ${String(MAX_KEYS)} different keys. Put hand-built features under one key, "features".`;
      throw new TextlogitError('LIMIT_EXCEEDED', message);
    }
    positions.set(key, columns.length);
    return columns.push(key) - 1;
  };
  const toCells = (item: unknown): unknown[] => {
    const record = isObject(item) ? item : { text: item };
    const cells: unknown[] = [];
    for (const key of Object.keys(record)) {
      const name = Array.isArray(item) ? unnamedColumn(Number(key)) : key;
      cells[positions.get(name) ?? add(name)] = record[key];
    }
    return cells;
  };
  return { columns, toCells };
}
