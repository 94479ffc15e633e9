// The models that a flag can name: a file, or a built-in one.
import { readFile } from 'node:fs/promises';
import { load } from '../index.js';
import type { AnyModel } from '../types.js';
import { concerning } from './errors.js';

/** Stands for the built-in model. */
export const SENTIMENT = 'sentiment';

export const MODEL_CHOICES = `a model file, or "${SENTIMENT}"`;

/** A model that may depend on the texts, which are read after it is named. */
export interface ModelChoice {
  /** Has the labels and the columns of the model that is chosen. */
  known?: AnyModel;
  /** Is asked for each batch of texts in turn. `start` is the first one's place, unless they open the input. */
  choose(texts: readonly string[], start?: string): Promise<AnyModel>;
}

async function loadModel(name: string): Promise<AnyModel> {
  if (name === SENTIMENT) return (await import('../sentiment.js')).loadSentiment();
  return concerning(name, async () => load<AnyModel>(await readFile(name)));
}

export async function openModel(name: string): Promise<ModelChoice> {
  const known = await loadModel(name);
  return { known, choose: () => Promise.resolve(known) };
}

export function textsOf(inputs: readonly ({ text?: string } | undefined)[]): string[] {
  return inputs.map((input) => input?.text ?? '').filter((text) => text !== '');
}
