// A correctly spelt word takes its weight from the lexicons, which leaves its character n-grams
// little to learn. Misspelt copies teach them, so that typos and stretched words are understood.
import type { Random } from './random.js';
import { sentiments, type Row } from './row.js';
import { fill, fillersOf } from './supplement.js';

/** A slip in a shorter word too often gives another word. */
const shortestMisspelt = 5;
/** Longer words are seldom stretched, and each form costs the bytes of a word. */
const longestStretched = 7;

/** A verdict word with this share of running text has its typos learnt by heart, at a word's bytes each. */
const commonShare = 5e-6;
/** A typo with this share is a word in its own right. */
const wordShare = 1e-6;
/** Any less, and pruning drops the n-grams that read typos; any more costs accuracy on real text. */
const usualWeight = 3;
const byHeartWeight = 30;
const verdicts = ['very negative', 'common blame', 'common praise', 'very positive'];

/** The neutral ones keep a strange spelling, or a rare name, from being taken for a sentiment. */
const lists = {
  negative: ['negative', 'very negative'],
  neutral: ['name', 'kin', 'nationality', 'religion'],
  positive: ['positive', 'very positive'],
};

/** Leaves a letter out, doubles it, or swaps it with the next. */
const slips: readonly ((word: string, at: number) => string)[] = [
  (word, at) => word.slice(0, at) + word.slice(at + 1),
  (word, at) => word.slice(0, at + 1) + word.slice(at),
  (word, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
];

/** Every slip, so that each can count for little and still teach the n-grams. */
function typos(word: string): string[] {
  if (word.length < shortestMisspelt) return [];
  const places = Array.from(word.slice(1), (_, before) => before + 1);
  const all = places.flatMap((at) => slips.map((slip) => slip(word, at)));
  return [...new Set(all)].filter((typo) => typo !== word);
}

/** The word with a vowel or its last letter doubled: the tokenizer reads "baaaad" as "baad". */
export function stretchings(word: string): string[] {
  if (word.length > longestStretched) return [];
  return [...word.matchAll(/[aeiou]|.$/g)].map(
    ({ index }) => word.slice(0, index + 1) + word.slice(index),
  );
}

/** `shares` has each English word's share of running text. */
export function misspeltRows(shares: ReadonlyMap<string, number>, random: Random): Row[] {
  const shareOf = (word: string) => shares.get(word) ?? 0;
  const common = new Set(verdicts.flatMap(fillersOf).filter((it) => shareOf(it) > commonShare));
  return sentiments.flatMap((label) =>
    lists[label].flatMap(fillersOf).flatMap((word) =>
      [...typos(word), ...stretchings(word)]
        .filter((typo) => shareOf(typo) < wordShare)
        .map((typo) => ({
          text: fill(`{noun} ${typo}`, random),
          label,
          weight: common.has(word) ? byHeartWeight : usualWeight,
        })),
    ),
  );
}
