import { build } from '../embedded/full.js';
import type { Engine } from './engine.js';
import { Runtime } from './runtime.js';

/** The engine that can do everything. */
export const fullEngine = new Runtime<Engine>(build);
Runtime.full = fullEngine;
