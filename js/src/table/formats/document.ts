// Finds the rows in a JSON or YAML document.
import { isRecord } from '../../common/checks.js';
import { TextlogitError } from '../../common/errors.js';
import { batchesOf } from '../bytes/streams.js';
import { cellText, fold } from '../cells.js';
import { nameStrength, STRENGTH } from '../guess/names.js';
import { isRepetitive } from '../guess/values.js';
import type { Reader } from '../types.js';
import { count, list, quote } from '../wording.js';
import { ungroup } from './groups.js';
import { RecordColumns } from './records.js';

/** How many objects deep a list of rows may lie. */
const MAX_DEPTH = 4;
/** A list under such a key holds the rows, however short it is. */
const ROW_KEYS = ['data', 'intents', 'rows'];

interface List {
  /** The keys that lead to it. */
  path: string[];
  items: unknown[];
}

export function readDocument(document: unknown, notices: string[] = []): Omit<Reader, 'format'> {
  const columns = new RecordColumns();
  const items = ungroup(findItems(document, notices), notices);
  const rows = items.map((item, index) => columns.toRow(item, index + 1));
  return { unit: 'item', columns: columns.names, notices, batches: batchesOf(rows) };
}

/** Whether an object holds rows, and is not one itself. */
export function holdsRows(value: unknown): boolean {
  return isRecord(value) && (recordsOf(value) !== undefined || mainList(value) !== undefined);
}

function findItems(document: unknown, notices: string[]): unknown[] {
  if (Array.isArray(document)) return document;
  if (isRecord(document)) {
    const records = recordsOf(document);
    if (records) return records;
    const main = mainList(document);
    if (main) return joinLists(main, listsIn(document), notices);
    if (stringsIn(document).length > 0) return [document];
  }
  const message = 'Expected a list of rows, such as [{ "text": "…", "label": "…" }].';
  throw new TextlogitError('BAD_FILE', message);
}

/** The values outside lists, down to `MAX_DEPTH`, with the keys that lead to them. */
function leavesOf(value: unknown, path: string[] = []): { path: string[]; value: unknown }[] {
  if (!isRecord(value) || path.length === MAX_DEPTH) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

function listsIn(document: object): List[] {
  return leavesOf(document).flatMap(({ path, value }) =>
    Array.isArray(value) && value.length > 0 ? [{ path, items: value }] : [],
  );
}

function stringsIn(document: object): { path: string[]; value: unknown }[] {
  return leavesOf(document).filter(({ value }) => typeof value === 'string');
}

/** The largest list, unless the object has a text of its own that makes it a row. */
function mainList(document: object): List | undefined {
  const strings = stringsIn(document);
  const sizeOf = ({ path, items }: List): number =>
    ROW_KEYS.includes(path.at(-1) ?? '') ? Number.MAX_VALUE : JSON.stringify(items).length;
  const [main] = listsIn(document)
    .filter(({ items }) => typeof items[0] !== 'number')
    .map((found) => ({ ...found, size: sizeOf(found) }))
    .sort((a, b) => b.size - a.size);
  if (!main) return undefined;
  const isOwnText = ({ path, value }: (typeof strings)[number]): boolean => {
    const strength = nameStrength(path.at(-1) ?? '', 'text');
    const isBesideTags =
      strength > 0 && typeof main.items[0] === 'string' && main.path.length === 1;
    return strength === STRENGTH.own || isBesideTags || cellText(value).length > main.size;
  };
  return strings.some(isOwnText) ? undefined : main;
}

/** The main list's items. If lists beside it have the same form, all of theirs, with each list's key. */
function joinLists(main: List, lists: List[], notices: string[]): unknown[] {
  const formOf = ({ path, items: [item] }: List): string => {
    const form = isRecord(item) ? Object.keys(item)[0] : Array.isArray(item);
    return JSON.stringify([path.slice(0, -1), form]);
  };
  const isAlike = (other: List): boolean => formOf(other) === formOf(main);
  const [alike, others] = [lists.filter(isAlike), lists.filter((other) => !isAlike(other))];
  const describe = ({ path, items }: List): string =>
    `${quote(path.join('.'))} (${count(items.length, 'item')})`;
  if (others.length > 0)
    notices.push(`Left out the lists that are unlike the rows: ${list(others.map(describe))}.`);
  if (alike.length === 1) return main.items;

  const hasLabel = (item: unknown): boolean =>
    Array.isArray(item) ||
    (isRecord(item) && Object.keys(item).some((key) => nameStrength(key, 'label') > 0));
  const column = hasLabel(main.items[0]) ? 'list' : 'label';
  if (column === 'list')
    notices.push(`Read the rows of ${list(alike.map(describe))} as one table.`);
  return alike.flatMap(({ path, items }) =>
    items.map((item) => {
      if (Array.isArray(item)) return item as unknown[];
      return { ...(isRecord(item) ? item : { text: item }), [column]: path.at(-1) };
    }),
  );
}

/** The rows of a table that is stored by column or by key, as pandas and Hugging Face can. */
function recordsOf(document: Record<string, unknown>): unknown[] | undefined {
  const zip = (names: unknown[], cells: unknown[]): unknown =>
    Object.fromEntries(names.map((name, column) => [cellText(name), cells[column]]));
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return data.map((cells) => zip(columns, cells));

  const [names, values] = [Object.keys(document), Object.values(document)];
  if (values.length < 2 || values.some((value) => typeof value !== 'object' || !value))
    return undefined;
  const parts = values as Record<string, unknown>[];
  const keys = Object.keys(parts[0] ?? {});
  const isEven = parts.every((part) => Object.keys(part).join() === keys.join());
  if (isEven && keys.every((key) => /^\d+$/.test(key))) {
    if (values.every(Array.isArray) && !areColumns(names, values)) return undefined;
    const cellsAt = (key: string): unknown[] => parts.map((part) => part[key]);
    return keys.map((key) => zip(names, cellsAt(key)));
  }
  const isRow = (part: unknown): boolean => isRecord(part) && (keys[0] ?? '') in part;
  if (!parts.every(isRow)) return undefined;
  return parts.map((part, row) => ({ ['name' in part ? 'key' : 'name']: names[row], ...part }));
}

/** Lists of one length may also be the texts of each label. Columns have a text or labels among them. */
function areColumns(names: string[], lists: unknown[][]): boolean {
  if (lists.some(([first]) => isRecord(first))) return false;
  const isLabels = (items: unknown[]): boolean =>
    typeof items[0] === 'number' || isRepetitive(items.map((item) => fold(cellText(item))));
  return (
    names.some((name) => nameStrength(name, 'text') === STRENGTH.own) ||
    (lists.some(isLabels) && !lists.every(isLabels))
  );
}
