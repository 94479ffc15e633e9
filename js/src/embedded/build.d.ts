/** An engine as Emscripten built it. The build writes one module of this shape for each. */
export interface Build {
  compile: () => Promise<WebAssembly.Module>;
  /** Emscripten's glue. `instantiate` is what src/wasm/instantiate.js calls. */
  start: (hooks: {
    instantiate(imports: WebAssembly.Imports): Promise<{ instance: WebAssembly.Instance }>;
  }) => Promise<unknown>;
}
