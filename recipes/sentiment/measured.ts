// Keeps the texts that measure the models out of their training.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, readSet } from '../../js/scripts/data-sets.js';

const openingLetters = 20;
const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');
const lettersIn = (name: string, split = 'test') =>
  readSet<{ text?: string }>(name, split).map(({ text = '' }) => lettersOf(text));

const measured = new Set([
  ...readdirSync(dataFolder)
    .filter((name) => existsSync(join(dataFolder, name, 'test.jsonl.gz')))
    .flatMap((name) => lettersIn(name)),
  ...lettersIn('opinions', 'en'),
]);
// Texts without a Latin letter would all be alike.
measured.delete('');

/** Whether a test split or `opinions` has this text, however it is punctuated. */
export const isMeasured = (text: string) => measured.has(lettersOf(text));

const openings = new Set(lettersIn('uci-imdb').map((it) => it.slice(0, openingLetters)));

/** The sentences of `uci-imdb` were taken from the reviews of `imdb`, so those must stay out. */
export function quotesMeasuredSentence(text: string): boolean {
  const letters = lettersOf(text.replaceAll('<br />', ''));
  for (let at = 0; at + openingLetters <= letters.length; at++) {
    if (openings.has(letters.slice(at, at + openingLetters))) return true;
  }
  return false;
}
