import { TextlogitError } from '../../common/errors.js';
import { readWhole } from '../bytes/text.js';
import type { Reader, TableOptions } from '../types.js';
import { holdsRows, readDocument } from './document.js';
import { mapLines } from './lines.js';
import { RecordColumns } from './records.js';

const MAY_HAVE_LONG_INTEGER = /[:,[]\s*-?\d{16}/;

export function readJsonLines(blocks: AsyncIterable<string>, { keys }: TableOptions): Reader {
  const columns = new RecordColumns(keys);
  const batches = mapLines(blocks, (line, position) =>
    line.trim() === ''
      ? undefined
      : columns.toRow(parse(line, `Line ${String(position)}`), position),
  );
  return { format: 'jsonl', unit: 'line', columns: columns.names, notices: [], batches };
}

export async function readJson(blocks: AsyncIterable<string>): Promise<Reader> {
  return { ...readDocument(parse(await readWhole(blocks), 'The file')), format: 'json' };
}

/** Whether a line is a whole file, such as `{ "data": [...] }`, and not one row. */
export function isDocument(line: string): boolean {
  try {
    return holdsRows(JSON.parse(line));
  } catch {
    return false;
  }
}

function parse(text: string, what: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return MAY_HAVE_LONG_INTEGER.test(text) ? JSON.parse(quoteLongIntegers(text)) : value;
  } catch (cause) {
    const message = `${what} is not valid JSON: ${(cause as Error).message}`;
    throw new TextlogitError('BAD_FILE', message, { cause });
  }
}

/** Identifiers beyond 2^53 would lose digits as numbers, so they become strings. */
function quoteLongIntegers(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}
