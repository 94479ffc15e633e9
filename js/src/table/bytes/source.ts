// Whatever holds a file, to its bytes.
import { refuse } from '../../common/checks.js';
import { TextlogitError } from '../../common/errors.js';
import type { ByteSource } from '../types.js';
import { chunksOf, Lookahead, totalLength } from './streams.js';

const GZIP = '\x1f\x8b';
/** Gzip packs up to a thousandfold, so little is unpacked at a time. */
const GZIP_STEP = 8192;

export interface Bytes {
  chunks: AsyncIterable<Uint8Array>;
  /** The first bytes, one character each. */
  signature: string;
}

/** Unpacks the file if it is gzipped. */
export async function openBytes(source: ByteSource): Promise<Bytes> {
  const chunks = new Lookahead(chunksIn(source));
  // A short line that was typed is not kept waiting.
  const start = await chunks.readUntil(
    (seen) => totalLength(seen) >= 8 || !!seen.at(-1)?.includes(10),
  );
  const signature = start.map((chunk) => String.fromCharCode(...chunk.subarray(0, 8))).join('');
  return signature.startsWith(GZIP) ? openBytes(gunzip(chunks)) : { chunks, signature };
}

/** Whether more may arrive at any time, or the whole file is at hand. */
export function isStream(source: ByteSource): boolean {
  return 'getReader' in source || Symbol.asyncIterator in source;
}

/** Chunks in pieces of at most `size` bytes. */
export async function* piecesOf(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
  }
}

/** Goes by what the source can do, since it may come from another realm or a polyfill. */
async function* chunksIn(source: ByteSource): AsyncGenerator<Uint8Array> {
  const expected = 'a File, a Blob, a Response, bytes or a stream of bytes';
  if (Object(source) !== source) refuse('BAD_ARGUMENT', 'the source', expected, source);
  if (ArrayBuffer.isView(source)) {
    yield new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  } else if ('byteLength' in source) yield new Uint8Array(source);
  else if ('getReader' in source) yield* chunksOf(source);
  else if ('stream' in source) yield* chunksOf(source.stream());
  else if ('ok' in source) {
    const message = `The server answered ${String(source.status)} in place of the file.`;
    if (!source.ok) throw new TextlogitError('FETCH_FAILED', message);
    if (source.body) yield* chunksIn(source.body);
  } else if (Symbol.asyncIterator in source) yield* source;
  else refuse('BAD_ARGUMENT', 'the source', expected, source);
}

/** By pako, since `DecompressionStream` refuses gzip files that were joined end to end. */
async function* gunzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { Inflate } = await import('pako');
  const unpacked: Uint8Array[] = [];
  let member: InstanceType<typeof Inflate> | undefined;
  for await (const piece of piecesOf(chunks, GZIP_STEP)) {
    // Zeros may pad the end.
    if (member?.ended && piece.every((byte) => byte === 0)) continue;
    if (!member || member.ended) member = new Inflate();
    member.onData = (data) => void unpacked.push(data);
    if (!member.push(piece)) break;
    yield* unpacked.splice(0);
  }
  if (member?.ended && !member.err) return;
  const message = 'The gzip file is damaged or cut short. Copy or compress it again.';
  throw new TextlogitError('BAD_FILE', message);
}
