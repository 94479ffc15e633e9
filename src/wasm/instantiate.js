/* global Module */
// Runs first in Emscripten's factory. The minimal runtime has no `instantiateWasm` hook: it calls
// `WebAssembly.instantiate` as if on bytes, and never hears of a failure. So it is handed this one.
// eslint-disable-next-line no-unused-vars
const WebAssembly = { instantiate: (_, imports) => Module['instantiate'](imports) };
