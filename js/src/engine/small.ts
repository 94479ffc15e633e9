import { build } from '../embedded/small.js';
import type { ModelEngine } from './engine.js';
import { Runtime } from './runtime.js';

const smallEngine = new Runtime<ModelEngine>(build);

/** The engine for entries that cannot train. */
export function modelEngine(): Runtime<ModelEngine> {
  return Runtime.full ?? smallEngine;
}
