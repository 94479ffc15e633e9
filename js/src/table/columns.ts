// Guesses which columns hold the text and the label.
import { columnValues, fold, hasLetter, isFilled, isRepetitive, share } from './cells.js';
import { isIdentifierName, nameStrength, type Role, STRENGTH } from './names.js';
import { totalLength } from './streams.js';
import type { Table } from './types.js';

/** The positions that each column may have. One is a clear guess; with more or none, ask. */
export type ColumnGuess = Record<Role, number[]>;

interface Column {
  position: number;
  name: string;
  values: string[];
}

/** Goes by the names first, then by the sample's values. What the user has `chosen` is kept. */
export function guessColumns(
  table: Table,
  chosen: Partial<Record<Role, number | undefined>> = {},
): ColumnGuess {
  const reserved = [
    extraColumn(table, 'features'),
    extraColumn(table, 'weight'),
    chosen.text,
    chosen.label,
  ];
  const all = table.columns.map((name, position) => ({
    position,
    name,
    values: columnValues(table.sample, position),
  }));
  const free = all.filter(({ position }) => !reserved.includes(position));
  const named = (role: Role): Column[] =>
    chosen[role] === undefined
      ? bestNamed(free, role)
      : all.filter(({ position }) => position === chosen[role]);
  const others = (taken: Column[]): Column[] =>
    free.filter(
      (column) =>
        !taken.includes(column) && column.values.length > 0 && !isIdentifierName(column.name),
    );

  let text = named('text');
  let label = named('label');
  if (text.length === 0) text = likeText(others(label));
  if (label.length === 0) label = likeLabels(others(text.length === 1 ? text : []));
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

function bestNamed(columns: Column[], role: Role): Column[] {
  const strength = ({ name, values }: Column): number => {
    const byName = nameStrength(name, role);
    // A column "Comments" may count them.
    const isCount = values.length > 0 && values.every((value) => /^\d+$/.test(value));
    return role === 'text' && byName < STRENGTH.own && isCount ? STRENGTH.none : byName;
  };
  const best = Math.max(STRENGTH.ending, ...columns.map(strength));
  return columns.filter((column) => strength(column) === best);
}

/** Those that pass the test, or all when none does. */
function prefer(columns: Column[], test: (column: Column) => boolean): Column[] {
  const passed = columns.filter(test);
  return passed.length > 0 ? passed : columns;
}

/** Numbers, dates and times are not. */
function isWorded(value: string): boolean {
  return /[a-z]{2}|[^\0-~]/.test(value);
}

function likeText(columns: Column[]): Column[] {
  const worded = columns.filter(({ values }) => share(values, isWorded) > 0.5);
  const varied = prefer(worded, ({ values }) => !isRepetitive(values));
  // Scripts without spaces are outside ASCII.
  const prose = prefer(
    varied,
    ({ values }) => share(values, (value) => /[^!-~]/.test(value)) > 0.5,
  );
  if (columns.length > 2) return prose;
  // Of only two columns, the other must be the label.
  const meanLength = ({ values }: Column): number => totalLength(values) / values.length;
  return prefer(prose, (column) =>
    prose.every((other) => other === column || meanLength(column) > 1.5 * meanLength(other)),
  );
}

function likeLabels(columns: Column[]): Column[] {
  const recurring = columns.filter(
    ({ values }) => values.length < 20 || new Set(values).size < values.length,
  );
  return prefer(recurring, ({ values }) => isRepetitive(values));
}
