// What the English model learns from, and with which options.
import { train, type TrainOptions } from 'textlogit';
import { cuesOf, englishCues } from './cues.js';
import { findProperNouns, swapIdentities } from './identities.js';
import { languages, listOf } from './languages.js';
import { lexicons } from './lexicons.js';
import { misspeltRows } from './misspellings.js';
import { seededRandom } from './random.js';
import { sentiments, type Row } from './row.js';
import { readSource, sources } from './sources.js';
import { emojiRows, phraseRows, sentenceSets, templateRows } from './supplement.js';

const maxBytes = 107_000;

export const options: TrainOptions = {
  ...cuesOf([englishCues]),
  foldLexicons: true,
  charNgrams: [4, 5],
  C: 1.5,
};

/** The sources whose capitals can be trusted to mark names. */
const casedSources = ['tweeteval-sentiment', 'goemotions-sentiment', 'imdb-counterfactual'];

const weighted = (rows: readonly Row[], weight: number) => rows.map((row) => ({ ...row, weight }));

/** Gives each label the same total weight, so that no source's topics learn its label shares. */
export function balanced(rows: readonly Row[], weight: number): Row[] {
  const counts = new Map<string, number>();
  for (const { label } of rows) counts.set(label, (counts.get(label) ?? 0) + 1);
  const total = (weight * rows.length) / counts.size;
  return rows.map((row) => ({ ...row, weight: total / (counts.get(row.label) ?? 1) }));
}

/** The training rows of each public set and each part of the supplement. */
export function trainingSets(): Map<string, Row[]> {
  const random = seededRandom();
  const sets = new Map<string, Row[]>();
  const properNouns = findProperNouns(casedSources.flatMap(readSource));
  for (const [name, { weight }] of Object.entries(sources)) {
    sets.set(name, balanced(swapIdentities(readSource(name), properNouns, random), weight));
  }
  for (const [name, rows] of sentenceSets()) sets.set(name, weighted(rows, 8));
  sets.set('phrases', weighted(phraseRows(), 8));
  sets.set('emoji', weighted(emojiRows(), 3));
  // The neutral ones keep names and groups from taking on a sentiment.
  const templates = templateRows(300, random);
  sets.set(
    'templates',
    templates.map((row) => ({ ...row, weight: row.label === 'neutral' ? 1.5 : 0.6 })),
  );
  // Any less, and pruning drops the n-grams that read typos; any more costs accuracy on real text.
  sets.set('misspellings', weighted(misspeltRows(random), 4));
  sets.set('empty', weighted([{ text: '', label: 'neutral' }], 100));
  return sets;
}

/** Each text of the other languages under every label, which teaches the model to be unsure of it. */
export function foreignRows(): Row[] {
  const texts = languages.flatMap((language) =>
    sentiments.flatMap((label) => listOf(language, label)),
  );
  return texts.flatMap((text) => sentiments.map((label) => ({ text, label, weight: 2 })));
}

/** The model file that the rows give. */
export async function trainEnglish(rows: readonly Row[]): Promise<Uint8Array> {
  const model = await train([...rows, ...foreignRows()], { ...options, lexicons: lexicons() });
  return model.save({ maxBytes });
}
