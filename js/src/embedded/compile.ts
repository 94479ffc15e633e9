import { nodeModule } from '../common/node.js';
import { fromBase64 } from './base64.js';

/** Reads the stream by hand: `new Response(stream)` would have Node load its whole HTTP client. */
async function gunzip(gzipped: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  // Node's web streams are slow to start.
  const zlib = nodeModule('node:zlib');
  if (zlib) return zlib.gunzipSync(gzipped);

  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  void writer.write(gzipped);
  void writer.close();
  // A gzip file ends with the size of its contents.
  const bytes = new Uint8Array(new DataView(gzipped.buffer).getUint32(gzipped.length - 4, true));
  const reader = readable.getReader();
  for (let end = 0, chunk; (chunk = (await reader.read()).value); end += chunk.length) {
    bytes.set(chunk, end);
  }
  return bytes;
}

/** Compiles an engine that was gzipped and inlined. */
export async function compile(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await gunzip(fromBase64(base64)));
}
