// The input file and the flags that say how to read it.
import { createReadStream } from 'node:fs';
import { type Command, Option } from 'commander';
import { TextlogitError } from '../common/errors.js';
import { fold } from '../table/cells.js';
import { extraColumn, guessColumns } from '../table/columns.js';
import type { Role } from '../table/names.js';
import { openTable } from '../table/open.js';
import { FORMATS, type Table, type TableOptions } from '../table/types.js';
import { list, quote } from '../table/wording.js';
import { UsageError } from './errors.js';
import { showNotices } from './terminal.js';
import { parseDelimiter } from './values.js';

export const STANDARD_INPUT = '-';
const LISTED_COLUMNS = 30;

export interface InputFlags extends Pick<
  TableOptions,
  'format' | 'delimiter' | 'header' | 'encoding'
> {
  text?: string;
  label?: string;
  labelSeparator?: string;
}

export function addInputFlags(command: Command, { labelled }: { labelled: boolean }): void {
  command
    .optionsGroup('Reading the file (guessed unless given):')
    .option('--text <column>', 'the text column, by name or by number from 1');
  if (labelled) {
    command
      .option('--label <column>', 'the label column, by name or by number from 1')
      .option(
        '--label-separator <character>',
        'split each label cell into several labels',
        parseDelimiter,
      );
  }
  command
    .addOption(new Option('--format <format>', 'the kind of file; TSV is csv').choices(FORMATS))
    .option('--delimiter <character>', 'what separates cells, such as ";" or tab', parseDelimiter)
    .option('--header', 'the table has a header')
    .option('--no-header', 'the first row is data')
    .option('--encoding <name>', 'such as windows-1252 (default: UTF-8)');
}

export function inputName(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

export function openInput(
  path: string,
  flags: InputFlags,
  { labelled }: { labelled: boolean },
): Promise<Table> {
  const isFile = path !== STANDARD_INPUT;
  if (!isFile && process.stdin.isTTY)
    showNotices(['Reading what you type. Ctrl-D ends the input.']);
  const { format, delimiter, header, encoding } = flags;
  return openTable(isFile ? createReadStream(path) : process.stdin, {
    name: isFile ? path : undefined,
    unlabelled: !labelled,
    columnNames: [flags.text, flags.label].filter(
      (name): name is string => name !== undefined && !/^\d+$/.test(name),
    ),
    format,
    delimiter,
    header,
    encoding,
  });
}

/** Undefined when the rows have features and no text. */
export function chooseTextColumn(table: Table, flags: InputFlags): number | undefined {
  const candidates = findCandidates(table, flags).text;
  const needsNoText = extraColumn(table, 'features') !== undefined || table.sample.length === 0;
  return candidates.length === 0 && needsNoText
    ? undefined
    : choose(table, flags, 'text', candidates);
}

export function chooseLabelColumn(table: Table, flags: InputFlags): number {
  if (table.sample.length === 0) throw new TextlogitError('NO_EXAMPLES', 'The file has no rows.');
  if (table.columns.length < 2) {
    const message =
      'Found only one column, but each row needs a text and a label. If there are two, name what separates them with --delimiter.';
    throw new TextlogitError('BAD_FILE', message);
  }
  return choose(table, flags, 'label', findCandidates(table, flags).label);
}

function findCandidates(table: Table, flags: InputFlags): Record<Role, number[]> {
  const text = findColumn(table, 'text', flags.text);
  const label = findColumn(table, 'label', flags.label);
  if (text !== undefined && text === label)
    throw new UsageError('--text and --label name the same column.');
  return guessColumns(table, { text, label });
}

function findColumn(table: Table, role: Role, name: string | undefined): number | undefined {
  if (name === undefined) return undefined;
  const { columns } = table;
  const found = [
    columns.indexOf(name),
    columns.map(fold).indexOf(fold(name)),
    Number(name) - 1,
  ].find((column) => column in columns);
  if (found !== undefined) return found;
  throw new UsageError(
    `--${role}: there is no column ${quote(name)}. The columns are ${describe(table, [...columns.keys()])}.`,
  );
}

function choose(table: Table, flags: InputFlags, role: Role, candidates: number[]): number {
  const [column] = candidates;
  if (column === undefined || candidates.length > 1) {
    const doubt =
      column === undefined
        ? `Found no ${role} column among ${describe(table, [...table.columns.keys()])}`
        : `The ${role} could be in any of ${describe(table, candidates)}`;
    throw new UsageError(`${doubt}. Choose with --${role}, by name or number.`);
  }
  const name = table.columns[column] ?? '';
  if (flags[role] === undefined && table.columns.length > 1 && !fold(name).match(`^${role}s?$`)) {
    table.notices.push(
      `Took the ${role} from ${quote(name)}. Choose another column with --${role}.`,
    );
  }
  return column;
}

function describe(table: Table, columns: number[]): string {
  const names = columns.map(
    (column) => `${quote(table.columns[column] ?? '')} (${String(column + 1)})`,
  );
  return list(names, LISTED_COLUMNS);
}
