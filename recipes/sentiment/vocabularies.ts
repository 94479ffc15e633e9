// The polarity of each language's common words.
import type { Model } from 'textlogit';
import { languages, listOf, type Language } from './languages.js';
import { englishVocabulary } from './lexicons.js';
import { teachWords, type Polarities, type TaughtWord } from './teacher.js';

/** More of each list would take bytes from its common words. */
const mostWords = 30_000;
/** The share of running text that a listed word is taken to have, if it has less. */
const leastListedShare = 2e-5;

/** From this share of running text, a word that no list has is more and more likely mere grammar. */
const grammarShare = 1e-3;

/** Shrinks a polarity below `sure`, which is largely noise. */
const denoised = (polarity: number, sure: number) =>
  polarity * Math.min(1, Math.abs(polarity) / sure);

/** What each word adds to an English model's odds, among words that it does not know. */
function polaritiesIn(english: Model, words: readonly string[]): Polarities {
  const effect = (word: string) => {
    const text = `ж ${word} жжб жжв жжг жжд жжз жжк`;
    const weight = (label: string) => english.explain(text, label).parts[1]?.weight ?? 0;
    return weight('positive') - weight('negative');
  };
  const unit = (effect('good') - effect('bad')) / 2;
  const polarity = (word: string) =>
    Number(denoised(1.5 * Math.tanh(effect(word) / unit), 0.5).toFixed(1));
  return Object.fromEntries(words.map((word) => [word, polarity(word)]));
}

function listedPolarities(language: Language): Polarities {
  const scored = (words: readonly string[], polarity: number) =>
    words.map((word) => [word.toLowerCase(), polarity] as const);
  const plain = ['things', 'people', 'neutral'].flatMap((name) => listOf(language, name));
  return Object.fromEntries([
    ...scored(plain.join(' ').match(/[\p{L}\p{M}]+/gu) ?? [], 0),
    ...scored(listOf(language, 'praise'), 1),
    ...scored(listOf(language, 'blame'), -1),
  ]);
}

/** A spelling that several languages share has their mean polarity, weighted by its use in each. */
function reconciled(vocabularies: Map<string, TaughtWord[]>): Map<string, TaughtWord[]> {
  const sums = new Map<string, [shares: number, polarities: number]>();
  for (const [word, share, polarity] of [...vocabularies.values()].flat()) {
    const [shares, polarities] = sums.get(word) ?? [0, 0];
    sums.set(word, [shares + share, polarities + share * polarity]);
  }
  const withMean = ([word, share]: TaughtWord): TaughtWord => {
    const [shares, polarities] = sums.get(word) ?? [1, 0];
    return [word, share, polarities / shares];
  };
  return new Map([...vocabularies].map(([code, words]) => [code, words.map(withMean)]));
}

/** By language: what the English model and the supplement say, and else what the teacher guesses. */
export function vocabularies(english: Model): Map<string, TaughtWord[]> {
  const englishWords = englishVocabulary().map(([word]) => word);
  const known = {
    en: polaritiesIn(english, englishWords),
    ...Object.fromEntries(languages.map((language) => [language.code, listedPolarities(language)])),
  };
  const taught = teachWords(known);
  const merge = ([code, polarities]: [string, Polarities]): [string, TaughtWord[]] => {
    const words = new Map<string, TaughtWord>();
    for (const [word, share, guess] of taught[code]?.slice(0, mostWords) ?? []) {
      words.set(word, [word, share, denoised(guess, 0.3) / (1 + share / grammarShare)]);
    }
    for (const [word, polarity] of Object.entries(polarities)) {
      const [, share = 0, guess = polarity] = words.get(word) ?? [];
      if (code === 'en') {
        if (share > 0) words.set(word, [word, share, polarity]);
      } else {
        // A list gives no strength, so the teacher has a say in that.
        words.set(word, [word, Math.max(share, leastListedShare), 0.75 * polarity + 0.25 * guess]);
      }
    }
    return [code, [...words.values()]];
  };
  return reconciled(new Map(Object.entries(known).map(merge)));
}
