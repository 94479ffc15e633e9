import { fromBase64 } from './base64.js';
import engineBase64 from './engine-base64.js';

/** Compiles the inlined engine. For workerd, the build swaps in an import of the .wasm file. */
export async function compile(): Promise<WebAssembly.Module> {
  const stream = new Blob([fromBase64(engineBase64)]).stream();
  const wasm = await new Response(
    stream.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
  return WebAssembly.compile(wasm);
}
