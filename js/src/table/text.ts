// Bytes to blocks of whole lines.
import { TextlogitError } from '../common/errors.js';
import { chunksOf, Lookahead, streamOf, totalLength } from './streams.js';
import type { ByteSource } from './types.js';
import { count } from './wording.js';

/** The most characters in a line, a row or a JSON array, each of which is held whole. */
const MAX_HELD_LENGTH = 256_000_000;
/** Browsers hand over megabytes at a time. Smaller steps keep batches short. */
const BLOCK_BYTES = 65_536;

const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and use that file.';
const GZIP = '\x1f\x8b';
const BYTE_ORDER_MARKS = {
  '\xef\xbb\xbf': 'utf-8',
  '\xff\xfe': 'utf-16le',
  '\xfe\xff': 'utf-16be',
};
const OTHER_FILES = {
  'PK\x03\x04': 'an Excel workbook, another spreadsheet or a ZIP archive',
  '\xd0\xcf\x11\xe0': 'an Excel 97–2003 workbook or another Office document',
  '%PDF-': 'a PDF document',
  '{\\rtf': 'a rich text document',
  'PAR1\x15': 'a Parquet file',
};

/** Text in blocks that end with "\n", which also stands for "\r\n" and "\r". */
export async function* readText(source: ByteSource, encoding = 'utf-8'): AsyncGenerator<string> {
  const bytes = new Lookahead(source instanceof Blob ? chunksOf(source.stream()) : source);
  const signature = await readSignature(bytes);
  if (signature.startsWith(GZIP)) {
    yield* readText(gunzip(bytes), encoding);
    return;
  }
  const kind = lookUp(OTHER_FILES, signature);
  if (kind) throw new TextlogitError('BAD_FILE', `The file is ${kind}, not text. ${SAVE_AS_CSV}`);
  yield* wholeLines(decode(bytes, lookUp(BYTE_ORDER_MARKS, signature) ?? encoding));
}

export function checkHeldLength(length: number, what: string, remedy: string): void {
  if (length <= MAX_HELD_LENGTH) return;
  const limit = count(MAX_HELD_LENGTH, 'character');
  throw new TextlogitError('LIMIT_EXCEEDED', `${what} is longer than ${limit}. ${remedy}`);
}

/** The first bytes, one character each. A short line that was typed is not kept waiting. */
async function readSignature(bytes: Lookahead<Uint8Array>): Promise<string> {
  const start = await bytes.readUntil(
    (seen) => totalLength(seen) >= 8 || !!seen.at(-1)?.includes(10),
  );
  return start.map((chunk) => String.fromCharCode(...chunk.subarray(0, 8))).join('');
}

function lookUp(bySignature: Record<string, string>, signature: string): string | undefined {
  return Object.entries(bySignature).find(([start]) => signature.startsWith(start))?.[1];
}

async function* gunzip(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const stream = streamOf(bytes as AsyncIterable<BufferSource>);
  try {
    yield* chunksOf(stream.pipeThrough(new DecompressionStream('gzip')));
  } catch (cause) {
    const message = 'The gzip file is damaged or cut short. Copy or compress it again.';
    throw new TextlogitError('BAD_FILE', message, { cause });
  }
}

async function* decode(bytes: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
  const decoder = createDecoder(encoding);
  const refusal = (): TextlogitError =>
    new TextlogitError(
      'BAD_ENCODING',
      `The file is not ${decoder.encoding.toUpperCase()} text: it has another encoding, or is not text at all. ${SAVE_AS_CSV}`,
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
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += BLOCK_BYTES) {
      yield decodeNext(chunk.subarray(at, at + BLOCK_BYTES));
    }
  }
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

async function* wholeLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let partLine = '';
  let afterReturn = false;
  for await (const piece of pieces) {
    if (piece === '') continue;
    const text = piece.slice(afterReturn && piece.startsWith('\n') ? 1 : 0).replace(/\r\n?/g, '\n');
    afterReturn = piece.endsWith('\r');
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) {
      yield partLine + text.slice(0, end);
      partLine = '';
    }
    partLine += text.slice(end);
    checkHeldLength(partLine.length, 'A line', 'Put each row on a line of its own.');
  }
  if (partLine !== '') yield `${partLine}\n`;
}
