import { TextlogitError } from '../common/errors.js';
import { compile } from './compile.js';
import createEngine from './glue.js';

let compiled: Promise<WebAssembly.Module> | undefined;

/** A new instance of the engine, with a memory of its own. The code is compiled once. */
export async function instantiate<Engine>(): Promise<Engine> {
  try {
    return await createEngine<Engine>({ wasm: await (compiled ??= compile()) });
  } catch (cause) {
    if (cause instanceof RangeError) {
      const message = 'There is no memory left to start the engine. Dispose of unused models.';
      throw new TextlogitError('OUT_OF_MEMORY', message, { cause });
    }
    throw new TextlogitError(
      'WASM_UNAVAILABLE',
      'textlogit needs WebAssembly with SIMD and exceptions, which this runtime lacks or forbids. ' +
        `Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src. (${String(cause)})`,
      { cause },
    );
  }
}
