// A model that is learnt from the names of its labels alone.
import { train } from '../index.js';
import { fold } from '../table/cells.js';
import type { AnyModel } from '../types.js';
import { UsageError } from './errors.js';
import type { ModelChoice } from './models.js';
import { showNotices } from './terminal.js';
import { detectLanguages, loadTables, showLanguages, type VectorFlags } from './vectors.js';

/** Names are too short to show their language. It is taken to be that of the texts, or this. */
const USUAL_LANGUAGE = 'en';

/** The first texts settle the languages, and so the model. */
export function modelOfNames(
  labels: string[],
  { vectors, fallbackLabel }: VectorFlags,
): ModelChoice {
  const names = labels.filter((name) => fold(name) !== fold(fallbackLabel ?? ''));
  if (names.length < (fallbackLabel === undefined ? 2 : 1))
    throw new UsageError('--labels needs two names or more, as in --labels billing,delivery.');

  const rows = names.map((label) => ({ text: label.replaceAll('_', ' '), label }));
  const learn = async (texts: readonly string[]): Promise<AnyModel> =>
    train(rows, {
      vectors: await loadTables(vectors || (await languagesFor(texts))),
      fallbackLabel,
    });
  let model: Promise<AnyModel> | undefined;
  return { choose: (texts) => (model ??= learn(texts)) };
}

async function languagesFor(texts: readonly string[]): Promise<string[]> {
  const found = await detectLanguages(texts);
  const codes = [...new Set([...found, USUAL_LANGUAGE])];
  showLanguages(codes, 'Name others with --vectors.');
  if (found.length === 0 && texts.length > 0)
    showNotices([
      'Found no language with word vectors in the texts. In any other, these labels are mere guesses.',
    ]);
  return codes;
}
