// The columns that a model was trained on, which it keeps in its metadata.
import { isRecord } from '../../common/checks.js';
import type { AnyModel, Metadata } from '../../types.js';
import { distinctNames, findName, fold, unnamedColumn } from '../cells.js';
import type { FeatureColumn, FeatureKind, Table } from '../types.js';
import { list, quote } from '../wording.js';
import type { InputReader } from './inputs.js';

type Remembering = Partial<Pick<AnyModel, 'metadata'>>;

interface Remembered {
  text: string[];
  label: string;
  features: Record<string, FeatureKind>;
}

/** Where a table has a model's columns. */
export interface Recalled {
  /** Undefined unless all are there. */
  text: number[] | undefined;
  label: number | undefined;
  features: FeatureColumn[];
  /** Of all the model's features, by name. */
  kinds: Record<string, FeatureKind>;
  /** The names that the table lacks. */
  missing: { text: string[]; features: string[] };
  /** What was read in their place, or left out. */
  notices: string[];
}

/**
 * The `metadata` to train with. Columns that would be found anyway are not stored, so that the same
 * rows give the same file in every format.
 */
export function rememberColumns(
  { table, textColumns, features }: InputReader,
  labelColumn: number,
  base?: Remembering,
): Metadata | undefined {
  const names = distinctNames(table.columns);
  const nameOf = (column: number): string => names[column] ?? '';
  const isPlain = (column: number, own: RegExp): boolean =>
    own.test(fold(nameOf(column))) || nameOf(column) === unnamedColumn(column);
  const isObvious =
    features.length === 0 &&
    textColumns.length < 2 &&
    textColumns.every((column) => isPlain(column, /^text$/)) &&
    isPlain(labelColumn, /^labels?$/);
  const known = rememberedBy(base);
  if (isObvious && !known) return undefined;
  // Such columns only stand in for the base's.
  if (isObvious && known?.text.length === 1) return base?.metadata;
  const columns = {
    text: textColumns.map(nameOf),
    label: nameOf(labelColumn),
    features: Object.fromEntries(features.map(({ name, kind }) => [name, kind])),
  } satisfies Remembered;
  return { ...base?.metadata, columns };
}

/** The names to open a table with, as `columnNames`. */
export function rememberedNames(model: Remembering | undefined): string[] {
  const { text = [], features = {} } = rememberedBy(model) ?? {};
  return [...text, ...Object.keys(features)];
}

/** Undefined when the model remembers no columns. */
export function recallColumns(table: Table, model: Remembering | undefined): Recalled | undefined {
  const remembered = rememberedBy(model);
  if (!remembered) return undefined;
  const names = distinctNames(table.columns);
  const find = (name: string): number | undefined => findName(names, name);
  const lacks = (name: string): boolean => find(name) === undefined;
  const missing = {
    text: remembered.text.filter(lacks),
    features: Object.keys(remembered.features).filter(lacks),
  };
  const found: Recalled = {
    text: missing.text.length > 0 ? undefined : remembered.text.flatMap((it) => find(it) ?? []),
    label: find(remembered.label),
    features: Object.entries(remembered.features).flatMap(([name, kind]) => {
      const column = find(name);
      return column === undefined ? [] : [{ column, name, kind }];
    }),
    kinds: remembered.features,
    missing,
    notices: [],
  };

  // Plain lines have no columns to choose from, and a column named "text" leaves no doubt.
  const isLines = table.format === 'lines' || table.sample.length === 0;
  const obvious = names.length === 1 ? 0 : find('text');
  if (
    missing.text.length > 0 &&
    (isLines || (remembered.text.length === 1 && obvious !== undefined))
  ) {
    const [wanted, taken] = [list(missing.text.map(quote)), quote(names[obvious ?? 0] ?? '')];
    if (!isLines)
      found.notices.push(`Took the text from ${taken}, since there is no column ${wanted}.`);
    found.text = [obvious ?? 0];
    missing.text = [];
  }
  if (isLines && missing.features.length > 0) {
    const wanted = list(missing.features.splice(0).map(quote));
    found.notices.push(`Plain lines lack ${wanted}, which the model also reads.`);
  }
  return found;
}

/** Metadata is anyone's to write, so its form is checked. */
function rememberedBy(model: Remembering | undefined): Remembered | undefined {
  const columns: unknown = model?.metadata?.columns;
  if (!isRecord(columns)) return undefined;
  const { text, label, features } = columns;
  const isValid =
    Array.isArray(text) &&
    [...(text as unknown[]), label].every((name) => typeof name === 'string');
  return isValid && isRecord(features) ? (columns as unknown as Remembered) : undefined;
}
