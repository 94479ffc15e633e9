import type { Build } from './build.js';

/** js/prebuilt/textlogit.predict.wasm and its glue. */
export const build: Build;
