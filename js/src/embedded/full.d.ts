import type { Build } from './build.js';

/** js/prebuilt/textlogit.wasm and its glue. */
export const build: Build;
