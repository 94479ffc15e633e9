// Settles the columns: by the flags, then by what a model remembers, then by a guess.
import { TextlogitError } from '../common/errors.js';
import { findChoice, fold } from '../table/cells.js';
import { extraColumn, guessColumns } from '../table/guess/columns.js';
import type { Role } from '../table/guess/names.js';
import { recallColumns } from '../table/rows/remembered.js';
import type { Columns, FeatureColumn, InputColumns, Table } from '../table/types.js';
import { list, quote } from '../table/wording.js';
import type { AnyModel } from '../types.js';
import { UsageError } from './errors.js';
import type { InputFlags } from './input.js';

const LISTED_COLUMNS = 30;

interface Chosen {
  text: number[] | undefined;
  features: FeatureColumn[];
  label: number | undefined;
  group: number | undefined;
}

export function chooseInputColumns(
  table: Table,
  flags: InputFlags,
  model?: AnyModel,
): InputColumns {
  // There is nothing to read, and perhaps no header to find the columns in.
  if (table.sample.length === 0) return { text: undefined };
  const chosen = findChosen(table, flags, model);
  return guessRest(table, { ...chosen, label: undefined }, ['text']);
}

export function chooseColumns(table: Table, flags: InputFlags, model?: AnyModel): Columns {
  if (table.sample.length === 0) throw new TextlogitError('NO_EXAMPLES', 'The file has no rows.');
  if (table.columns.length < 2) {
    const message =
      'Found only one column, but each row needs a text and a label. If there are two, name what separates them with --delimiter.';
    throw new TextlogitError('BAD_FILE', message);
  }
  return guessRest(table, findChosen(table, flags, model), ['text', 'label']) as Columns;
}

function findChosen(table: Table, flags: InputFlags, model: AnyModel | undefined): Chosen {
  const find = columnFinder(table);
  const given = {
    text: flags.text?.map((name) => find('text', name)),
    features: flags.feature?.map((name) => ({ column: find('feature', name) })),
    label: flags.label === undefined ? undefined : find('label', flags.label),
    group: flags.group === undefined ? undefined : find('group', flags.group),
  };
  const recalled = recallColumns(table, model);
  if (!recalled) return { ...given, features: given.features ?? [] };

  const missing = [
    ...(given.text ? [] : recalled.missing.text),
    ...(given.features ? [] : recalled.missing.features),
  ];
  if (missing.length > 0) {
    const remedy = (given.text ?? recalled.text) ? '--feature' : '--text';
    throw new UsageError(
      `The model reads the column${missing.length > 1 ? 's' : ''} ${list(missing.map(quote))}, which this file lacks. It has ${describe(table)}. Rename a column, or choose with ${remedy}.`,
    );
  }
  if (!given.text) table.notices.push(...recalled.notices);
  // A column under a new name stands in for the next feature that is missing.
  const unplaced = [...recalled.missing.features];
  const features = given.features?.map(({ column }) => {
    const known = recalled.features.find((feature) => feature.column === column);
    const name = known?.name ?? unplaced.shift();
    return name === undefined ? { column } : { column, name, kind: recalled.kinds[name] };
  });
  const text = given.text ?? recalled.text;
  const isFree = recalled.label !== undefined && !text?.includes(recalled.label);
  return {
    text,
    features: features ?? recalled.features,
    label: given.label ?? (isFree ? recalled.label : undefined),
    group: given.group,
  };
}

/** Finds the column that a flag names. Only `--group` may name one that another flag does. */
function columnFinder(table: Table): (flag: string, name: string) => number {
  const flagOf = new Map<number, string>();
  return (flag, name) => {
    const column = findChoice(table.columns, name);
    if (column === undefined) {
      throw new UsageError(
        `--${flag}: there is no column ${quote(name)}. The columns are ${describe(table)}.${headerHint(table)}`,
      );
    }
    const other = flagOf.get(column);
    if (other !== undefined && (flag !== 'group' || other === 'label'))
      throw new UsageError(`--${other} and --${flag} name the same column.`);
    flagOf.set(column, flag);
    return column;
  };
}

/** One failure names all that is in doubt. */
function guessRest(table: Table, chosen: Chosen, roles: Role[]): Chosen {
  const guess = guessColumns(table, chosen);
  const hasFeatures = chosen.features.length > 0 || extraColumn(table, 'features') !== undefined;
  const needsNoText = hasFeatures && guess.text.length === 0;
  const open = roles.filter(
    (role) => chosen[role] === undefined && !(role === 'text' && needsNoText),
  );
  const unclear = open.filter((role) => guess[role].length !== 1);
  if (unclear.length > 0) {
    const doubts = unclear.map((role) =>
      guess[role].length === 0
        ? `Found no ${role} column among ${describe(table)}.`
        : `The ${role} could be in any of ${describe(table, guess[role])}.`,
    );
    const flags = unclear.map((role) => `--${role}`).join(' and ');
    const repeat =
      guess.text.length > 1 && unclear.includes('text') ? ' Repeat --text to read several.' : '';
    throw new UsageError(
      `${doubts.join(' ')} Choose with ${flags}, by name or number.${repeat}${headerHint(table)}`,
    );
  }
  for (const role of open) {
    const name = table.columns[guess[role][0] ?? 0] ?? '';
    const isObvious = table.columns.length === 1 || [role, `${role}s`].includes(fold(name));
    if (!isObvious)
      table.notices.push(
        `Took the ${role} from ${quote(name)}. Choose another column with --${role}.`,
      );
  }
  return { ...chosen, text: chosen.text ?? guess.text, label: guess.label[0] };
}

/** What is wrong may be the header, or the sheet. */
function headerHint({ format, workbook }: Table): string {
  if (workbook && workbook.sheets.length > 1)
    return ` This is the sheet ${quote(workbook.sheet)}: --sheet reads another, and --header-line names the header.`;
  return format === 'csv' || workbook
    ? ' If the header is elsewhere, name it with --header-line.'
    : '';
}

function describe(table: Table, columns = [...table.columns.keys()]): string {
  const names = columns.map(
    (column) => `${quote(table.columns[column] ?? '')} (${String(column + 1)})`,
  );
  return list(names, LISTED_COLUMNS);
}
