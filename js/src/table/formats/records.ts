// Lays JSON values out in columns, with nested values under their paths.
import { isRecord } from '../../common/checks.js';
import { TextlogitError } from '../../common/errors.js';
import { fold, unnamedColumn } from '../cells.js';
import type { Row } from '../types.js';

/** Rows are laid out by column, so keys that differ in every row would take quadratic memory. */
const MAX_KEYS = 2000;
/** Past this many columns, or items, or levels, a nested value stays whole in one cell. */
const MAX_PATHS = 500;
const MAX_ITEMS = 20;
const MAX_DEPTH = 12;

/** Gives each key a column when it is first met. */
export class RecordColumns {
  readonly names: string[] = [];
  readonly #positions = new Map<string, number>();

  constructor(keys: readonly string[] = []) {
    for (const key of keys) this.#columnOf(key);
  }

  /** A bare value is a text, and a list is a row of unnamed cells. */
  toRow(item: unknown, position: number): Row {
    const row: Row = { position, cells: [] };
    const record = typeof item === 'object' && item !== null ? item : { text: item };
    for (const [key, value] of Object.entries(record)) {
      const name = Array.isArray(item) ? unnamedColumn(Number(key)) : key;
      const isNested = hasParts(value) && fold(name) !== 'features';
      if (isNested) row.record = item;
      const isWhole = !isNested || !this.#spread(value, name, 1, row.cells);
      if (isWhole) row.cells[this.#columnOf(name)] = value;
    }
    return row;
  }

  /** Puts each part of a value in the column of its path. False if some part found no room. */
  #spread(value: unknown, path: string, depth: number, cells: unknown[]): boolean {
    if (hasParts(value) && depth <= MAX_DEPTH) {
      return Object.entries(value)
        .map(([key, part]) => this.#spread(part, `${path}.${key}`, depth + 1, cells))
        .every(Boolean);
    }
    if (!this.#positions.has(path) && this.names.length >= MAX_PATHS) return false;
    // Tools such as Label Studio put a single choice in a list, too.
    cells[this.#columnOf(path)] = Array.isArray(value) && value.length === 1 ? value[0] : value;
    return true;
  }

  #columnOf(name: string): number {
    const known = this.#positions.get(name);
    if (known !== undefined) return known;
    if (this.names.length === MAX_KEYS) {
      const message = `The rows have more than ${String(MAX_KEYS)} different keys. Put hand-built features under one key, "features".`;
      throw new TextlogitError('LIMIT_EXCEEDED', message);
    }
    this.#positions.set(name, this.names.length);
    return this.names.push(name) - 1;
  }
}

/** An object with keys, or a short list of objects. */
function hasParts(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const isList = Array.isArray(value);
  return isList ? value.length <= MAX_ITEMS && isRecord(value[0]) : Object.keys(value).length > 0;
}
