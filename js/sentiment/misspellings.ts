// A correctly spelt word takes its weight from the lexicons, which leaves its character n-grams
// little to learn. Misspelt copies teach them, so that typos and stretched words are understood.
import { pick, type Random } from './random.js';
import { sentiments, type Row } from './row.js';
import { fill, fillersOf } from './supplement.js';

const slips: readonly ((word: string, at: number) => string)[] = [
  (word, at) => word.slice(0, at) + word.slice(at + 1),
  (word, at) => word.slice(0, at + 1) + word.slice(at),
  (word, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
];

/** The word with one letter after the first left out, doubled or swapped with the next. */
function misspell(word: string, random: Random): string {
  return pick(slips, random)(word, 1 + Math.floor(random() * (word.length - 1)));
}

/** The word with one vowel or its last letter doubled, which is how "goooood" is tokenised. */
function stretchings(word: string): string[] {
  return [...word.matchAll(/[aeiou]|.$/g)].map(
    ({ index }) => word.slice(0, index + 1) + word.slice(index),
  );
}

/** A slip in a shorter word too often gives another word. */
const shortestMisspelt = 7;
const slipsPerWord = 4;

export function misspeltRows(random: Random): Row[] {
  const listed = (...names: string[]) => names.flatMap(fillersOf);
  // The neutral words keep a strange spelling from being taken for a sentiment in itself.
  const words = {
    negative: listed('negative', 'very negative'),
    neutral: listed('plain', 'noun', 'name', 'nationality', 'country', 'religion', 'kin'),
    positive: listed('positive', 'very positive'),
  };
  const variants = (word: string) => [
    ...stretchings(word),
    ...Array.from({ length: word.length < shortestMisspelt ? 0 : slipsPerWord }, () =>
      misspell(word, random),
    ),
  ];
  return sentiments.flatMap((label) =>
    words[label].flatMap(variants).map((word) => ({ text: fill(`{noun} ${word}`, random), label })),
  );
}
