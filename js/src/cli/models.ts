// The models that a flag can name: a file, or a built-in one.
import { readFile } from 'node:fs/promises';
import { load } from '../index.js';
import { multilingualFor } from '../table/guess/sentiment.js';
import type { AnyModel } from '../types.js';
import { concerning } from './errors.js';
import { showNotices } from './terminal.js';

/** Stands for whichever built-in model suits the texts. */
export const SENTIMENT = 'sentiment';
const ENGLISH = 'sentiment/en';
const MULTILINGUAL = 'sentiment/multilingual';

export const MODEL_CHOICES = `a model file, "${SENTIMENT}", "${ENGLISH}" or "${MULTILINGUAL}"`;

/** A model that may depend on the texts, which are read after it is named. */
export interface ModelChoice {
  /** Has the labels and the columns of the model that is chosen. */
  known?: AnyModel;
  /** Is asked for each batch of texts in turn. `start` is the first one's place, unless they open the input. */
  choose(texts: readonly string[], start?: string): Promise<AnyModel>;
}

async function loadModel(name: string): Promise<AnyModel> {
  if (name === ENGLISH) return (await import('../sentiment.js')).loadSentiment();
  if (name === MULTILINGUAL) return (await import('../sentiment/multilingual.js')).loadSentiment();
  return concerning(name, async () => load<AnyModel>(await readFile(name)));
}

/** `flag` is the one that gave the name. */
export async function openModel(name: string, flag: string): Promise<ModelChoice> {
  if (name === SENTIMENT) return sentimentChoice(await loadModel(ENGLISH), flag);
  const known = await loadModel(name);
  return { known, choose: () => Promise.resolve(known) };
}

/** English, until some texts call for the multilingual model. That one reads all that follow. */
function sentimentChoice(english: AnyModel, flag: string): ModelChoice {
  let loading: Promise<AnyModel> | undefined;
  let chosen: AnyModel | undefined;
  const loadOnce = () => (loading ??= loadModel(MULTILINGUAL));
  return {
    known: english,
    async choose(texts, start) {
      if (chosen) return chosen;
      chosen = await multilingualFor(texts, english, loadOnce);
      if (!chosen) return english;
      showNotices([
        `Using the multilingual sentiment model${start ? ` from ${start} on` : ''}, since not all texts are English. Choose with ${flag} ${ENGLISH} or ${flag} ${MULTILINGUAL}.`,
      ]);
      return chosen;
    },
  };
}

export function textsOf(inputs: readonly ({ text?: string } | undefined)[]): string[] {
  return inputs.map((input) => input?.text ?? '').filter((text) => text !== '');
}
