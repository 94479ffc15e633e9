// A correctly spelt word takes its weight from the lexicons, which leaves its character n-grams
// little to learn. Misspelt copies teach them, so that typos and stretched words are understood.
import { pick, type Random } from './random.js';
import { sentiments, type Row } from './row.js';
import { fill, fillersOf } from './supplement.js';

/** A slip in a shorter word too often gives another word. */
const shortestMisspelt = 5;
const slipsPerWord = 9;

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

function typos(word: string, random: Random): string[] {
  return Array.from({ length: word.length < shortestMisspelt ? 0 : slipsPerWord }, () =>
    pick(slips, random)(word, 1 + Math.floor(random() * (word.length - 1))),
  );
}

/** The word with a vowel or its last letter doubled: the tokenizer reads "baaaad" as "baad". */
export function stretchings(word: string): string[] {
  return [...word.matchAll(/[aeiou]|.$/g)].map(
    ({ index }) => word.slice(0, index + 1) + word.slice(index),
  );
}

export function misspeltRows(random: Random): Row[] {
  return sentiments.flatMap((label) =>
    lists[label]
      .flatMap(fillersOf)
      .flatMap((word) => [...typos(word, random), ...stretchings(word)])
      .map((typo) => ({ text: fill(`{noun} ${typo}`, random), label })),
  );
}
