// Shrinks the English model with the tool in distiller/, which also hands it the teacher's log-odds.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Model } from 'textlogit';
import type { Sets } from './row.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = join(root, 'build/recipes');

/** Less is better calibrated on the development splits of posts, and worse on those of reviews. */
const sharpness = 0.9;

/** How much a set's texts count, where not 1. More spends more of the file on its terms. */
const textWeights: Readonly<Record<string, number>> = {
  'tweeteval-sentiment': 3,
  'tweet-sentiment-extraction': 0.3,
  'goemotions-sentiment': 0.3,
  'xed-sentiment': 0.1,
  'finance-tweets': 0.3,
  'pros-cons': 0.4,
  imdb: 2,
  'imdb-counterfactual': 2,
  rt2k: 2,
  clauses: 1.5,
  'second opinions': 2,
  denials: 2,
  recoveries: 2,
  requests: 2,
  words: 0.6,
  templates: 2,
  impartial: 2,
  misspellings: 0.8,
  foreign: 0.2,
};

/** The file of a model that answers on the sets' texts as `model` and the teacher do. */
export function distil(model: Model, sets: Sets, maxBytes: number): Uint8Array {
  execFileSync('cmake', ['-S', root, '-B', folder, '-DTEXTLOGIT_RECIPES=ON']);
  execFileSync('cmake', ['--build', folder, '--target', 'distil']);
  const file = join(folder, 'large.model');
  writeFileSync(file, model.save());
  const lines = [...sets].flatMap(([name, rows]) =>
    rows.map(
      ({ text, polarity = NaN }) =>
        `${textWeights[name] ?? 1} ${polarity} ${text.replace(/\s+/g, ' ')}\n`,
    ),
  );
  return execFileSync(join(folder, 'distil'), [file, maxBytes, sharpness].map(String), {
    input: lines.join(''),
  });
}
