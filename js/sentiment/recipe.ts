// What the sentiment model learns from, and with which options.
import { train, type TrainOptions } from 'textlogit';
import { swapIdentities } from './identities.js';
import { lexicons } from './lexicons.js';
import { seededRandom } from './random.js';
import type { Row } from './row.js';
import { readSource, sources } from './sources.js';
import { emojiRows, phraseRows, sentenceSets, templateRows } from './supplement.js';

const maxBytes = 300_000;

const options: TrainOptions = {
  negation: true,
  contrast: true,
  foldLexicons: true,
  C: 2,
};

const weighted = (rows: readonly Row[], weight: number) => rows.map((row) => ({ ...row, weight }));

/** The training rows of each public set and each part of the supplement. */
export function trainingSets(): Map<string, Row[]> {
  const random = seededRandom();
  const sets = new Map<string, Row[]>();
  for (const [name, { weight }] of Object.entries(sources)) {
    sets.set(name, weighted(swapIdentities(readSource(name, 'train'), random), weight));
  }
  for (const [name, rows] of sentenceSets()) sets.set(name, weighted(rows, 3));
  sets.set('phrases', weighted(phraseRows(), 3));
  sets.set('emoji', weighted(emojiRows(), 3));
  sets.set('templates', weighted(templateRows(120, random), 0.5));
  sets.set('empty', weighted([{ text: '', label: 'neutral' }], 100));
  return sets;
}

/** The model file that the rows give. */
export async function trainSentiment(rows: readonly Row[]): Promise<Uint8Array> {
  const model = await train(rows, { ...options, lexicons: lexicons(1) });
  return model.save({ maxBytes });
}
