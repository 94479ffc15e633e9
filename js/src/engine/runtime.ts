import { TextlogitError } from '../common/errors.js';
import type { Build } from '../embedded/build.js';
import type { ModelEngine } from './engine.js';
import { finalizer, Instance } from './instance.js';

/** An instance with more memory than this is not used again, lest small jobs keep it alive. */
const MOST_SPARE_BYTES = 2 ** 28;

/** Starts instances of one engine. Its code is compiled once, when first needed. */
export class Runtime<Engine extends ModelEngine> {
  /** The full engine, in a program that imports it. It spares that program the small one. */
  static full: Runtime<ModelEngine> | undefined;

  readonly #build: Build;
  #compiled: Promise<WebAssembly.Module> | undefined;
  #shared: Promise<Instance<Engine>> | undefined;

  #spare: WeakRef<Instance<Engine>> | undefined;

  constructor(build: Build) {
    this.#build = build;
  }

  /** An instance for the caller alone. */
  async newInstance(): Promise<Instance<Engine>> {
    const spare = this.#spare?.deref();
    this.#spare = undefined;
    return spare ?? this.#fresh();
  }

  /**
   * Offers an instance whose job has ended well to the next job, unless it is garbage-collected first.
   * Touching new memory is a third of a small training.
   */
  recycle(instance: Instance<Engine>): void {
    if (finalizer && instance.engine.HEAPU8.length <= MOST_SPARE_BYTES) {
      this.#spare = new WeakRef(instance);
    }
  }

  /** The instance that holds all loaded models. */
  sharedInstance(): Promise<Instance<Engine>> {
    return (this.#shared ??= this.#fresh().catch((error: unknown) => {
      this.#shared = undefined;
      throw error;
    }));
  }

  async #fresh(): Promise<Instance<Engine>> {
    return new Instance((await this.#start().catch(explainFailure)) as Engine);
  }

  async #start(): Promise<unknown> {
    const module = await (this.#compiled ??= this.#build.compile());
    return new Promise((resolve, reject) => {
      // The glue handles no rejection, so on a failure it is left waiting.
      const instantiate = (imports: WebAssembly.Imports) =>
        new Promise<{ instance: WebAssembly.Instance }>((proceed) => {
          WebAssembly.instantiate(module, imports).then((instance) => {
            proceed({ instance });
          }, reject);
        });
      this.#build.start({ instantiate }).then(resolve, reject);
    });
  }
}

function explainFailure(cause: unknown): never {
  if (cause instanceof RangeError) {
    const message = 'There is no memory left to start the engine. Dispose of unused models.';
    throw new TextlogitError('OUT_OF_MEMORY', message, { cause });
  }
  const message =
    'EdgeRuntime' in globalThis
      ? "The Edge runtime forbids compiling WebAssembly. Use Node's: in Next.js, export const runtime = 'nodejs'."
      : 'textlogit needs WebAssembly with SIMD and exceptions, which this runtime lacks or forbids. ' +
        "Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src.";
  throw new TextlogitError('WASM_UNAVAILABLE', `${message} (${String(cause)})`, { cause });
}
