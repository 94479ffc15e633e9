import assert from 'node:assert/strict';
import { guessColumns, openTable, readExamples } from 'textlogit/table';

/** Content as a stream of chunks of one size. */
export async function* chunked(content, size) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export function open(content, options) {
  return openTable(content[Symbol.asyncIterator] ? content : new Blob([content]), options);
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function cellsOf(table) {
  return (await collect(table.batches)).flat().map(({ cells }) => cells);
}

/** The examples of a file whose columns must be clear. */
export async function read(content, options) {
  const table = await open(content, options);
  const { text, label } = guessColumns(table);
  assert.ok(text.length <= 1 && label.length === 1, `unclear columns in ${table.columns}`);
  return readExamples(table, { text: text[0], label: label[0] }, options);
}
