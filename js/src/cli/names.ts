// A model that is learnt from the names of its labels alone.
import { evenSample } from '../common/sample.js';
import { train } from '../index.js';
import { fold } from '../table/cells.js';
import type { AnyModel } from '../types.js';
import { UsageError } from './errors.js';
import type { ModelChoice } from './models.js';
import { showNotices } from './terminal.js';
import { detectLanguages, loadTables, showLanguages, type VectorFlags } from './vectors.js';

/** Names are too short to show their language. It is taken to be that of the texts, or this. */
const USUAL_LANGUAGE = 'en';
/** So many texts of a batch may hint at a new language. The recent ones must then bear it out. */
const GLANCED_TEXTS = 16;
const RECENT_TEXTS = 200;

/** The model is learnt again when the texts turn to another language. */
export function modelOfNames(
  labels: string[],
  { vectors, fallbackLabel }: VectorFlags,
): ModelChoice {
  // As in a file, spellings that differ only in case are one label.
  const taken = [fallbackLabel ?? '', ...labels].map(fold);
  const names = labels.filter((name, i) => taken.indexOf(fold(name)) === i + 1);
  if (names.length < (fallbackLabel === undefined ? 2 : 1))
    throw new UsageError('--labels needs two names or more, as in --labels billing,delivery.');

  const rows = names.map((label) => ({ text: label.replaceAll('_', ' '), label }));
  const learn = async (codes: readonly string[]): Promise<AnyModel> =>
    train(rows, { vectors: await loadTables(codes), fallbackLabel });
  const findMore = vectors ? undefined : languageFinder();
  let model: AnyModel | undefined;
  return {
    async choose(texts, start) {
      const more = await findMore?.(texts, start);
      if (model && !more) return model;
      model?.dispose();
      return (model = await learn(more ?? (vectors || [])));
    },
  };
}

/** Is given each batch of texts in turn, and gives all the languages so far whenever they grow. */
function languageFinder() {
  let codes: string[] = [];
  let recent: string[] = [];
  const newIn = async (texts: readonly string[]): Promise<string[]> =>
    (await detectLanguages(texts)).filter((code) => !codes.includes(code));

  return async (texts: readonly string[], start?: string): Promise<string[] | undefined> => {
    recent = [...recent, ...texts].slice(-Math.max(RECENT_TEXTS, texts.length));
    const isFirst = codes.length === 0;
    if (!isFirst && (await newIn(evenSample(texts, GLANCED_TEXTS))).length === 0) return undefined;
    const found = await newIn(recent);
    if (!isFirst && found.length === 0) return undefined;

    codes = [...new Set([...codes, ...found, USUAL_LANGUAGE])];
    showLanguages(codes, 'Name others with --vectors.', start);
    if (found.length === 0 && texts.length > 0)
      showNotices([
        'Found no language with word vectors in the texts. In any other, these labels are mere guesses.',
      ]);
    return codes;
  };
}
