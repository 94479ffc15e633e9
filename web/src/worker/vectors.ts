// Chooses the word vectors of a piece of work, and fetches those alone.
import { detectLanguages, languages, loadVectors } from 'textlogit/vectors';
import { languageNames } from '../ui/format.js';
import { lessonOf, type Work } from '../work/work.js';
import type { Corpus } from './corpus.js';

/** Names are looked for in the start of this many texts. */
const SEARCHED_TEXTS = 1000;
const SEARCHED_CHARACTERS = 500;

const surveys = new WeakMap<Corpus, { languages: string[]; sample: string }>();

function survey(corpus: Corpus) {
  if (!surveys.has(corpus)) {
    const texts = corpus.inputs.flatMap((input) => input?.text ?? []);
    const starts = texts.slice(0, SEARCHED_TEXTS).map((it) => it.slice(0, SEARCHED_CHARACTERS));
    surveys.set(corpus, { languages: detectLanguages(texts), sample: starts.join().toLowerCase() });
  }
  return surveys.get(corpus)!;
}

/**
 * Names are too short to tell their language. If most do not occur in the texts, they are taken to
 * be in the browser's, or else in English.
 */
function detect(work: Work, corpus: Corpus): string[] {
  const { languages: found, sample } = survey(corpus);
  const words = lessonOf(work).names.flatMap(
    (it) => it.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [],
  );
  const areForeign = words.filter((word) => !sample.includes(word)).length > words.length / 2;
  const own = languages.find((code) => navigator.language.split('-')[0] === code) ?? 'en';
  // A column of labels has rows to learn from, where its texts show no language.
  const isNeeded = areForeign && (found.length > 0 || work.method === 'names');
  return [...new Set([...found, ...(isNeeded ? [own] : [])])];
}

export async function vectorsFor(work: Work, corpus: Corpus) {
  const wanted = work.languages ?? detect(work, corpus);
  const tables = await Promise.all(wanted.map((code) => loadVectors([code]).catch(() => [])));
  const vectors = tables.flat();
  const missing = wanted.filter((_, i) => tables[i]!.length === 0);
  const notice = `The word vectors for ${languageNames(missing)} could not be fetched, so the model was trained without them. They need a connection the first time.`;
  return {
    options: vectors.length > 0 ? { vectors } : {},
    languages: vectors.map(({ language }) => language),
    notices: missing.length > 0 ? [notice] : [],
  };
}
