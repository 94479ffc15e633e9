// Tells the languages of texts by their commonest words, as Naive Bayes would under Zipf's law.

import { evenSample } from '../common/sample.js';

const MOST_TEXTS = 500;
const MOST_CHARACTERS = 500;
/** A word that is on no list counts as having this rank. */
const UNLISTED_RANK = 20_000;
/** A language needs this share of the texts that have letters. Less is mostly quotes and names. */
const LEAST_SHARE = 0.05;
/**
 * How much of its usual share a list must cover in the texts that it wins: if it wins all, and if
 * few. A language with no list scatters its texts over those that it has a few words of.
 */
const COVERAGE_OF_ALL = 0.5;
const COVERAGE_OF_FEW = 0.68;

/** As recipes/vectors/common_words.py cuts them: where a script has few spaces, by the character. */
function wordsOf(text: string): string[] {
  const bare = text
    .slice(0, MOST_CHARACTERS)
    .replace(/\S*(?:@|:\/\/)\S*/g, '')
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{Mn}/gu, '')
    .normalize();
  return bare.replace(/[\u3040-\u9fff\uac00-\ud7af]/g, ' $& ').match(/[\p{L}\p{M}]+/gu) ?? [];
}

interface WordList {
  words: string;
  share: number;
}

const knownGains = new WeakMap<WordList, Map<string, number>>();

/** How much each word of a list speaks for its language. */
function gainsOf(list: WordList): Map<string, number> {
  const gains =
    knownGains.get(list) ??
    new Map(list.words.split(' ').map((word, i) => [word, Math.log(UNLISTED_RANK / (i + 5))]));
  knownGains.set(list, gains);
  return gains;
}

export function guessLanguages(
  texts: readonly string[],
  lists: Record<string, WordList>,
): string[] {
  const candidates = Object.entries(lists).map(([language, list]) => ({
    language,
    share: list.share,
    gains: gainsOf(list),
    texts: 0,
    words: 0,
    listed: 0,
  }));
  const sample = evenSample(texts, MOST_TEXTS)
    .map(wordsOf)
    .filter((words) => words.length > 0);

  // A short text may suit several languages. The second round leans to those that won the first.
  for (let round = 0; round < 2; round++) {
    const priors = candidates.map((candidate) => 2 * Math.log(1 + candidate.texts));
    for (const candidate of candidates) candidate.texts = candidate.words = candidate.listed = 0;
    for (const words of sample) {
      const scores = candidates.map(({ gains }, i) => {
        const gain = words.reduce((sum, word) => sum + (gains.get(word) ?? 0), 0);
        return gain > 0 ? gain + (priors[i] ?? 0) : 0;
      });
      const most = Math.max(...scores);
      const best = candidates[scores.indexOf(most)];
      if (!best || most === 0) continue;
      best.texts++;
      best.words += words.length;
      best.listed += words.filter((word) => best.gains.has(word)).length;
    }
  }
  return candidates
    .filter(({ texts }) => texts > 0 && texts >= LEAST_SHARE * sample.length)
    .filter(({ texts, listed, words, share }) => {
      const least = COVERAGE_OF_FEW + ((COVERAGE_OF_ALL - COVERAGE_OF_FEW) * texts) / sample.length;
      return listed >= least * share * words;
    })
    .sort((a, b) => b.texts - a.texts)
    .map(({ language }) => language);
}
