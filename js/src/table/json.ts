import { TextlogitError } from '../common/errors.js';
import { fold, unnamedColumn } from './cells.js';
import { mapLines } from './lines.js';
import { checkHeldLength } from './text.js';
import type { Reader, Row } from './types.js';

const BATCH_ROWS = 1000;
/** Rows are laid out by column, so keys that differ in every row would take quadratic memory. */
const MAX_KEYS = 2000;
const MAY_HAVE_LONG_INTEGER = /[:,[]\s*-?\d{16}/;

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
    const value: unknown = JSON.parse(text);
    return MAY_HAVE_LONG_INTEGER.test(text) ? JSON.parse(quoteLongIntegers(text)) : value;
  } catch (cause) {
    const message = `${what} is not valid JSON: ${(cause as Error).message}`;
    throw new TextlogitError('BAD_FILE', message, { cause });
  }
}

/** Identifiers beyond 2^53 would lose digits as numbers, so they become strings. */
function quoteLongIntegers(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether a line is a whole file of the form `{ "data": [...] }`, and not one row. */
export function isWrapper(line: string): boolean {
  try {
    return unwrap(JSON.parse(line)) !== undefined;
  } catch {
    return false;
  }
}

/** The one list of objects in an object that has no text of its own. */
function unwrap(value: unknown): unknown[] | undefined {
  const entries = isObject(value) ? Object.entries(value) : [];
  const isRow = entries.some(([key, inner]) => typeof inner === 'string' && fold(key) === 'text');
  const lists = entries
    .map(([, inner]) => inner)
    .filter((inner): inner is unknown[] => Array.isArray(inner) && isObject(inner[0]));
  return !isRow && lists.length === 1 ? lists[0] : undefined;
}

/** The array itself, the array in a wrapper, or one row. */
function findItems(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const items = unwrap(value);
  if (items) return items;
  if (isObject(value) && Object.values(value).some((inner) => typeof inner === 'string'))
    return [value];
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
