/** Emscripten's glue, js/prebuilt/textlogit.js. The build copies it here. */
export default function createEngine<Engine>(options: {
  wasm: WebAssembly.Module;
}): Promise<Engine>;
