// The input file and the flags that say how to read it.
import { createReadStream } from 'node:fs';
import { type Command, Option } from 'commander';
import { openTable } from '../table/open.js';
import { rememberedNames } from '../table/rows/remembered.js';
import { FORMATS, type Table, type TableOptions } from '../table/types.js';
import type { AnyModel } from '../types.js';
import { UsageError } from './errors.js';
import { showNotices } from './terminal.js';
import { parseDelimiter, parseLines, repeated } from './values.js';

export const STANDARD_INPUT = '-';

/** The flags that are options of the reader. */
const READING = [
  'format',
  'sheet',
  'header',
  'headerLine',
  'delimiter',
  'quotes',
  'decimal',
  'encoding',
] as const;

export interface InputFlags extends Pick<TableOptions, (typeof READING)[number]> {
  text?: string[];
  feature?: string[];
  label?: string;
  group?: string;
  labelSeparator?: string;
}

interface Purpose extends Pick<TableOptions, 'unlabelled' | 'keys'> {
  /** A header is recognised by the columns that it remembers, too. */
  model: AnyModel | undefined;
}

export function addInputFlags(command: Command, { labelled }: { labelled: boolean }): void {
  command
    .optionsGroup('Columns, by name or by number from 1:')
    .option('--text <column>', 'the text (default: guessed); repeat to read several', repeated)
    .option('--feature <column>', 'a number or a category to use as well; repeatable', repeated);
  if (labelled) {
    command
      .option('--label <column>', 'the label (default: guessed)')
      .option('--group <column>', 'keep rows that agree in it, such as a customer, in one fold')
      .option(
        '--label-separator <character>',
        'split each label cell into several labels',
        parseDelimiter,
      );
  }
  const headerLine = new Option('--header-line <line>', 'where the header is, such as 3 or 1-3');
  command
    .optionsGroup('Reading the file (guessed unless given):')
    .addOption(new Option('--format <format>', 'the kind of file; TSV is csv').choices(FORMATS))
    .option('--sheet <sheet>', "a workbook's sheet, by name or by number from 1")
    .option('--header', 'the table has a header')
    .option('--no-header', 'the first row is data')
    .addOption(headerLine.argParser(parseLines))
    .option('--delimiter <character>', 'what separates cells, such as ";" or tab', parseDelimiter)
    .option('--quotes', 'quotes enclose cells')
    .option('--no-quotes', 'quotes are text')
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(['.', ',']))
    .option('--encoding <name>', 'such as windows-1252 (default: UTF-8)');
}

export function inputName(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

export async function openInput(
  path: string,
  flags: InputFlags,
  { model, ...purpose }: Purpose,
): Promise<Table> {
  if (flags.header === false && flags.headerLine !== undefined)
    throw new UsageError('--no-header cannot be used with --header-line.');
  const isFile = path !== STANDARD_INPUT;
  if (!isFile && process.stdin.isTTY)
    showNotices(['Reading what you type. Ctrl-D ends the input.']);
  const named = [flags.text, flags.feature, flags.label, flags.group].flatMap((it) => it ?? []);
  const table = await openTable(isFile ? createReadStream(path) : process.stdin, {
    ...Object.fromEntries(READING.map((option) => [option, flags[option]])),
    ...purpose,
    name: isFile ? path : undefined,
    columnNames: [...named.filter((name) => !/^\d+$/.test(name)), ...rememberedNames(model)],
  });
  if (flags.sheet !== undefined && !table.workbook)
    throw new UsageError(`--sheet is for workbooks, and ${inputName(path)} is none.`);
  return table;
}
