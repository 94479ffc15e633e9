import { readFile } from 'node:fs/promises';
import { load } from '../index.js';
import type { AnyModel } from '../types.js';
import { concerning } from './errors.js';

/** The name that stands for the built-in model wherever a model file is expected. */
export const SENTIMENT = 'sentiment';

export async function loadModel(path: string): Promise<AnyModel> {
  if (path === SENTIMENT) return (await import('../sentiment.js')).loadSentiment();
  return concerning(path, async () => load<AnyModel>(await readFile(path)));
}
