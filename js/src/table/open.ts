// Tells a file's format and starts its reader.
import { share } from './cells.js';
import { readCsv } from './csv.js';
import { isWrapper, readJsonArray, readJsonLines } from './json.js';
import { findColumnLayout, singleColumnLayout } from './layout.js';
import { hasFastTextLabel, readFastText, readPlainLines } from './lines.js';
import { extensionOf, isTableName } from './names.js';
import { Lookahead, totalLength } from './streams.js';
import { readText } from './text.js';
import type { ByteSource, Format, Table, TableOptions } from './types.js';

/** Guesses rest on this much text, and on at most this many rows. */
const HEAD_LENGTH = 200_000;
const SAMPLE_ROWS = 1000;

const READERS = {
  json: readJsonArray,
  jsonl: readJsonLines,
  fasttext: readFastText,
  lines: readPlainLines,
};

/** Reads enough of a file to know its format and columns. The rest is read as it is asked for. */
export async function openTable(source: ByteSource, given: TableOptions = {}): Promise<Table> {
  const name = given.name ?? (source instanceof File ? source.name : undefined);
  const options = { ...given, name };
  const blocks = new Lookahead(readText(source, options.encoding));
  const readHead = async (length: number): Promise<string> => {
    const head = (await blocks.readUntil((seen) => totalLength(seen) >= length)).join('');
    return head.slice(0, head.indexOf('\n', HEAD_LENGTH) + 1 || undefined);
  };
  // A nameless stream may be a person typing, or a program that waits for each answer.
  const isLive = options.unlabelled === true && name === undefined && !(source instanceof Blob);
  const start = await readHead(isLive ? 1 : HEAD_LENGTH);
  const format = options.format ?? detectFormat(start, options);

  const startCsv = (head: string) =>
    readCsv(blocks, findColumnLayout(head, options) ?? singleColumnLayout(head, options));
  const reader = format === 'csv' ? startCsv(await readHead(HEAD_LENGTH)) : READERS[format](blocks);
  const batches = new Lookahead(reader.batches);
  const wanted = isLive && format !== 'csv' ? 1 : SAMPLE_ROWS;
  const first = await batches.readUntil((seen) => totalLength(seen) >= wanted);
  return { ...reader, sample: first.flat().slice(0, SAMPLE_ROWS), batches };
}

function detectFormat(head: string, options: TableOptions): Format {
  const extension = extensionOf(options.name);
  const lines = head.split('\n').filter((line) => line.trim() !== '');
  const first = lines[0]?.trim() ?? '';
  if (/^\{\s*("|$)/.test(first)) {
    return first.endsWith('}') && (lines.length > 1 || !isWrapper(first)) ? 'jsonl' : 'json';
  }
  if (/^\[\s*([{["\]]|$)/.test(first))
    return first.endsWith(']') && lines.length > 1 ? 'jsonl' : 'json';
  if (extension === 'jsonl' || extension === 'ndjson') return 'jsonl';
  if (extension === 'json' && first !== '') return 'json';
  if (extension !== 'csv' && share(lines, hasFastTextLabel) >= 0.5) return 'fasttext';
  const isTable =
    isTableName(options.name) ||
    options.header === true ||
    (options.columnNames ?? []).length > 0 ||
    findColumnLayout(head, options) !== undefined;
  return isTable ? 'csv' : 'lines';
}
