// Tells a file's format and starts its reader.
import { TextlogitError } from '../common/errors.js';
import { type Bytes, isStream, openBytes } from './bytes/source.js';
import { Lookahead, totalLength } from './bytes/streams.js';
import { readText } from './bytes/text.js';
import { share } from './cells.js';
import { readCsv } from './formats/csv.js';
import { isDocument, readJson, readJsonLines } from './formats/json.js';
import { hasFastTextLabel, readFastText, readPlainLines } from './formats/lines.js';
import { isWorkbook, readWorkbook } from './formats/workbook.js';
import { isRasa, readYaml } from './formats/yaml.js';
import { findColumnLayout, singleColumnLayout } from './guess/layout.js';
import { extensionOf, isTableName } from './guess/names.js';
import { guessDecimalMark } from './numbers.js';
import type { ByteSource, Format, Reader, Table, TableOptions } from './types.js';

/** Guesses rest on this much text, and on at most this many rows. */
const HEAD_LENGTH = 200_000;
const SAMPLE_ROWS = 1000;
/** Many sites export a web page as .xls, since Excel opens that too. */
const MARKUP = /^(\xef\xbb\xbf)?\s*</;

const READERS = {
  json: readJson,
  jsonl: readJsonLines,
  yaml: readYaml,
  fasttext: readFastText,
  lines: readPlainLines,
};

/** Reads enough of a file to know its format and columns. The rest is read as it is asked for. */
export async function openTable(source: ByteSource, given: TableOptions = {}): Promise<Table> {
  const bytes = await openBytes(source);
  const name = given.name ?? (source instanceof File ? source.name : undefined);
  const options = { ...given, name };
  // A nameless stream may be a person typing, or a program that waits for each answer.
  const isLive = options.unlabelled === true && name === undefined && isStream(source);
  const reader = await startReader(bytes, options, isLive);

  const batches = new Lookahead(reader.batches);
  const wanted = isLive && reader.format !== 'csv' && !reader.workbook ? 1 : SAMPLE_ROWS;
  const first = await batches.readUntil((seen) => totalLength(seen) >= wanted);
  const sample = first.flat().slice(0, SAMPLE_ROWS);
  const decimal = options.decimal ?? guessDecimalMark(sample, reader.delimiter);
  return { ...reader, decimal, sample, batches };
}

async function startReader(bytes: Bytes, options: TableOptions, isLive: boolean): Promise<Reader> {
  if (isWorkbook(bytes) || options.format === 'workbook') return readWorkbook(bytes, options);
  if (
    extensionOf(options.name) === 'xls' &&
    options.format === undefined &&
    MARKUP.test(bytes.signature)
  ) {
    const message =
      'The file is HTML or XML under the name of a workbook. Open it in a spreadsheet, and save it as .xlsx.';
    throw new TextlogitError('BAD_FILE', message);
  }
  const blocks = new Lookahead(readText(bytes, options.encoding));
  const readHead = async (length: number): Promise<string> => {
    const head = (await blocks.readUntil((seen) => totalLength(seen) >= length)).join('');
    return head.slice(0, head.indexOf('\n', HEAD_LENGTH) + 1 || undefined);
  };
  const format = options.format ?? detectFormat(await readHead(isLive ? 1 : HEAD_LENGTH), options);
  if (format !== 'csv') return READERS[format](blocks, options);
  const head = await readHead(HEAD_LENGTH);
  const layout = findColumnLayout(head, options) ?? singleColumnLayout(head, options);
  return readCsv(blocks, layout, options);
}

function detectFormat(head: string, options: TableOptions): Exclude<Format, 'workbook'> {
  const extension = extensionOf(options.name);
  const lines = head.split('\n').filter((line) => line.trim() !== '');
  const first = lines[0]?.trim() ?? '';
  if (/^\{\s*("|$)/.test(first)) {
    return first.endsWith('}') && (lines.length > 1 || !isDocument(first)) ? 'jsonl' : 'json';
  }
  if (/^\[\s*([{["\]]|$)/.test(first) && !isTableName(options.name))
    return first.endsWith(']') && lines.length > 1 ? 'jsonl' : 'json';
  if (extension === 'jsonl' || extension === 'ndjson') return 'jsonl';
  if (extension === 'json' && first !== '') return 'json';
  if (extension === 'yaml' || extension === 'yml') return 'yaml';
  if (extension !== 'csv' && share(lines, hasFastTextLabel) >= 0.5) return 'fasttext';
  if (isTableName(options.name)) return 'csv';
  if (isRasa(head)) return 'yaml';
  const isTable =
    options.header === true ||
    options.headerLine !== undefined ||
    findColumnLayout(head, options) !== undefined ||
    (!!options.columnNames?.length && singleColumnLayout(head, options).heading.hasGivenName);
  return isTable ? 'csv' : 'lines';
}
