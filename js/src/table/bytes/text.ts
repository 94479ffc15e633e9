// Bytes to blocks of whole lines.
import { TextlogitError } from '../../common/errors.js';
import { count } from '../wording.js';
import { type Bytes, piecesOf } from './source.js';
import { Lookahead, totalLength } from './streams.js';

/** The most characters in a line, a row or a JSON file, each of which is held whole. */
const MAX_HELD_LENGTH = 256_000_000;
/** Browsers hand over megabytes at a time. Smaller steps keep batches short. */
const BLOCK_BYTES = 65_536;

const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and use that file.';
const BYTE_ORDER_MARKS = {
  '\xef\xbb\xbf': 'utf-8',
  '\xff\xfe': 'utf-16le',
  '\xfe\xff': 'utf-16be',
};
const OTHER_FILES = {
  '%PDF-': 'a PDF document',
  '{\\rtf': 'a rich text document',
  'PAR1\x15': 'a Parquet file',
};
const LONE_RETURN = /\r(?![\r\n])/;
const QUOTED_CELL = /(?<=^|[,;|\t\r])"[^"]*(?:""[^"]*)*"?/g;

/** Text in blocks that end with "\n". A "\r" before it is kept, since it may be part of a cell. */
export function readText({ chunks, signature }: Bytes, encoding = 'utf-8'): AsyncIterable<string> {
  const kind = lookUp(OTHER_FILES, signature);
  if (kind) throw new TextlogitError('BAD_FILE', `The file is ${kind}, not text. ${SAVE_AS_CSV}`);
  return wholeLines(withLineFeeds(decode(chunks, lookUp(BYTE_ORDER_MARKS, signature) ?? encoding)));
}

export async function readWhole(blocks: AsyncIterable<string>, limit?: number): Promise<string> {
  let text = '';
  for await (const block of blocks) {
    text += block;
    checkHeldLength(text.length, 'The file', 'Use JSON Lines, which may have any length.', limit);
  }
  return text;
}

/** The lines of a block, without their endings. */
export function linesOf(block: string): string[] {
  return block.split('\n').slice(0, -1).map(withoutReturns);
}

/** Windows ends a line with one "\r", and a file that was converted twice with two. */
export function withoutReturns(line: string): string {
  return line.endsWith('\r') ? line.slice(0, line.endsWith('\r\r') ? -2 : -1) : line;
}

export function checkHeldLength(
  length: number,
  what: string,
  remedy: string,
  limit = MAX_HELD_LENGTH,
): void {
  if (length <= limit) return;
  const message = `${what} is longer than ${count(limit, 'character')}. ${remedy}`;
  throw new TextlogitError('LIMIT_EXCEEDED', message);
}

function lookUp(bySignature: Record<string, string>, signature: string): string | undefined {
  return Object.entries(bySignature).find(([start]) => signature.startsWith(start))?.[1];
}

async function* decode(bytes: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
  const decoder = createDecoder(encoding);
  const refusal = (): TextlogitError =>
    new TextlogitError(
      'BAD_ENCODING',
      `The file is not ${decoder.encoding.toUpperCase()} text: it has another encoding, or is not text at all. ${SAVE_AS_CSV}`,
      { options: ['encoding'] },
    );
  const decodeNext = (block?: Uint8Array): string => {
    let text;
    try {
      text = decoder.decode(block, { stream: block !== undefined });
    } catch {
      throw refusal();
    }
    // UTF-16 without a byte order mark, and UTF-32, can pass as text with a NUL beside each letter.
    if (text.includes('\0') && /\0[^]?\0[^]?\0/.test(text)) throw refusal();
    return text;
  };
  for await (const block of piecesOf(bytes, BLOCK_BYTES)) yield decodeNext(block);
  yield decodeNext();
}

function createDecoder(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    const message = `The encoding "${encoding}" is unknown. Use a name such as windows-1252, shift_jis or utf-16le.`;
    throw new TextlogitError('BAD_OPTION', message, { cause });
  }
}

/** A lone "\r" ends a line only in a file whose lines end in no other way, as on old Macs. */
async function* withLineFeeds(source: AsyncIterable<string>): AsyncGenerator<string> {
  const hasLineFeeds = (text: string): boolean =>
    (LONE_RETURN.test(text) ? text.replace(QUOTED_CELL, '') : text).includes('\n');
  const pieces = new Lookahead(source);
  const start = await pieces.readUntil(
    (seen) =>
      totalLength(seen) >= BLOCK_BYTES ||
      (!!seen.at(-1)?.includes('\n') && hasLineFeeds(seen.join(''))),
  );
  const endsWithReturns = LONE_RETURN.test(start.join('')) && !hasLineFeeds(start.join(''));
  for await (const piece of pieces) yield endsWithReturns ? piece.replace(/\r\n?/g, '\n') : piece;
}

async function* wholeLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  // Files that were joined end to end each bring a byte order mark.
  const unmarked = (lines: string): string => lines.replace(/(?<=^|\n)\ufeff/g, '');
  let partLine = '';
  for await (const piece of pieces) {
    const end = piece.lastIndexOf('\n') + 1;
    if (end > 0) {
      yield unmarked(partLine + piece.slice(0, end));
      partLine = '';
    }
    partLine += piece.slice(end);
    checkHeldLength(partLine.length, 'A line', 'Put each row on a line of its own.');
  }
  if (partLine !== '') yield unmarked(`${partLine}\n`);
}
