// Guesses which columns hold the text and the label, by the rules in docs/files.md.
import { totalLength } from '../bytes/streams.js';
import { columnValues, fold, hasLetter, isFilled, share, unnamedColumn } from '../cells.js';
import { nameBeside } from '../output/cells.js';
import type { Columns, Table } from '../types.js';
import { isDetailName, isIdentifierName, nameStrength, type Role, STRENGTH } from './names.js';
import { commonShape, isDate, isRepetitive, wordCount } from './values.js';

/** A column that fills less than this share of the rows is nearly empty. */
const LEAST_FILLED = { named: 0.1, unnamed: 0.5 };
/** So few answers are a menu, such as yes and no. */
const MENU_SIZE = 5;
/** Among fewer rows, labels need not recur. */
const MANY_ROWS = 20;

/** The positions that each column may have. One is a clear guess; with more or none, ask. */
export type ColumnGuess = Record<Role, number[]>;

interface Column {
  position: number;
  name: string;
  values: string[];
  distinct: number;
  /** Whether it may have a role that its name does not give it. */
  isCandidate: boolean;
}

/** Goes by the names where the sample's values bear them out, and else by the values alone. */
export function guessColumns(
  table: Table,
  chosen: { [Key in keyof Columns]?: Columns[Key] | undefined } = {},
): ColumnGuess {
  const all = describeColumns(table);
  const at = (positions: number | readonly number[] = []): Column[] =>
    [positions].flat().flatMap((position) => all[position] ?? []);
  let [text, label] = [at(chosen.text), at(chosen.label)];
  const taken = [
    ...[extraColumn(table, 'features'), extraColumn(table, 'weight'), chosen.group],
    ...(chosen.features ?? []).map(({ column }) => column),
    ...[...text, ...label].map(({ position }) => position),
  ];
  const free = all.filter(({ position }) => !taken.includes(position));
  const candidates = (others: Column[]): Column[] =>
    free.filter((column) => column.isCandidate && !others.includes(column));

  const namedLabel = label.length > 0 ? label : bestNamed(free, 'label');
  if (text.length === 0) {
    const rivals = candidates(namedLabel);
    const named = free.filter((column) => nameStrength(column.name, 'text') > 0);
    text = bestNamed(
      named.filter((column) => bearsOutText(column, rivals)),
      'text',
    );
    if (text.length === 0) text = likeText(rivals);
  }
  if (label.length === 0) {
    const isSettled = chosen.text !== undefined || text.length === 1;
    const byValues = likeLabels(candidates(isSettled ? text : []));
    const possible = free.filter(bearsOutLabels);
    const best = bestNamed(possible, 'label');
    // A model's own guesses would pass for the truth, though a person may also have corrected them.
    const others = possible.filter((column) => !best.includes(column));
    label = best.some((column) => isPredicted(table, column))
      ? [...bestNamed(others, 'label'), ...best]
      : best;
    // Values cannot say whether a column with a label's name is wrong, or just has few rows of each.
    if (label.length === 0) label = [...new Set([...namedLabel, ...byValues])];
  }
  const positions = (columns: Column[]): number[] => columns.map(({ position }) => position);
  return { text: positions(text), label: positions(label) };
}

/** Where JSON rows have their `features` or `weight`. An export's own words under such a key do not count. */
export function extraColumn(table: Table, name: 'features' | 'weight'): number | undefined {
  const position = table.columns.findIndex((column) => fold(column) === name);
  if (position < 0 || !table.format.startsWith('json')) return undefined;
  const first = table.sample.find(({ cells }) => isFilled(cells[position]))?.cells[position];
  const isWords = [first].flat().some((value) => typeof value === 'string' && hasLetter(value));
  return isWords ? undefined : position;
}

function describeColumns({ columns, sample }: Table): Column[] {
  const all = columns.map((name, position) => ({
    position,
    name,
    values: columnValues(sample, position),
  }));
  const fullest = all.reduce((most, { values }) => Math.max(most, values.length), 1);
  return all.map(({ position, name, values }) => {
    const least = LEAST_FILLED[name === unnamedColumn(position) ? 'unnamed' : 'named'];
    const isCandidate =
      values.length >= least * fullest && !isIdentifierName(name) && share(values, isDate) <= 0.5;
    return { position, name, values, distinct: new Set(values).size, isCandidate };
  });
}

/** Whether it stands before its probability, as the label that textlogit adds to a table does. */
function isPredicted({ columns }: Table, { name, position }: Column): boolean {
  return position + 1 in columns && columns[position + 1] === nameBeside(name, 'probability');
}

function bestNamed(columns: Column[], role: Role): Column[] {
  const strength = ({ name }: Column): number => nameStrength(name, role);
  const best = Math.max(STRENGTH.ending, ...columns.map(strength));
  return columns.filter((column) => strength(column) === best);
}

/** Those that pass the test, or all when none does. */
function prefer(columns: Column[], test: (column: Column) => boolean): Column[] {
  const passed = columns.filter(test);
  return passed.length > 0 ? passed : columns;
}

function isWorded({ values }: Column): boolean {
  const hasWord = (value: string): boolean => /[a-z]{2}|[^\0-~]/.test(value);
  return commonShape(values) === 'words' && share(values, hasWord) > 0.5;
}

function isProse({ values }: Column, words: number): boolean {
  return share(values, (value) => wordCount(value) >= words) > 0.5;
}

/** A column that is named as a text is none if it has figures, or repeats itself beside a freer one. */
function bearsOutText(column: Column, others: Column[]): boolean {
  const { name, values, distinct } = column;
  // One-word answers are a menu sooner than sentences are.
  const least = isProse(column, 2) ? 2 * distinct : distinct + 1;
  const rivals = others.filter(
    (other) => other.distinct >= least && isWorded(other) && !isDetailName(other.name),
  );
  const hasProseRival = rivals.some((other) => isProse(other, 3));
  if (nameStrength(name, 'text') === STRENGTH.own)
    return !(hasProseRival && distinct <= 2 && isRepetitive(values));
  if (commonShape(values) === 'figure') return false;
  if (values.length === 0) return !hasProseRival;
  const isFreer = (other: Column): boolean =>
    nameStrength(other.name, 'text') > 0 || (distinct <= MENU_SIZE && !isRepetitive(other.values));
  return !isRepetitive(values) || !(hasProseRival || rivals.some(isFreer));
}

/** A column that is named as a label is none if all its values are the same, or all differ. */
function bearsOutLabels({ name, values, distinct }: Column): boolean {
  if (nameStrength(name, 'label') === STRENGTH.own) return true;
  return distinct > 1 && (values.length < MANY_ROWS || distinct < values.length);
}

function likeText(columns: Column[]): Column[] {
  const worded = prefer(columns.filter(isWorded), ({ name }) => !isDetailName(name));
  const varied = prefer(worded, ({ values }) => !isRepetitive(values));
  const prose = prefer(varied, (column) => isProse(column, 2));
  if (columns.length > 2) return prose;
  // Of only two columns, the other must be the label.
  const meanLength = ({ values }: Column): number => totalLength(values) / values.length;
  return prefer(prose, (column) =>
    prose.every((other) => other === column || meanLength(column) > 1.5 * meanLength(other)),
  );
}

function likeLabels(columns: Column[]): Column[] {
  const recurring = columns.filter(
    ({ values, distinct }) => values.length < MANY_ROWS || distinct < values.length,
  );
  const varied = prefer(recurring, ({ distinct }) => distinct > 1);
  return prefer(varied, ({ values }) => isRepetitive(values));
}
