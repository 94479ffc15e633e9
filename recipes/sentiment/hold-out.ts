// Scores the recipe on sources that it has not seen: `npm run check:sentiment`.
// Designs are compared by these figures, so that the test splits stay untouched.
import { load, type Model } from 'textlogit';
import { trainEnglish, trainingSets } from './english.js';
import type { Row } from './row.js';

const folds = [
  ['vader-amazon', 'dynasent-r1', 'finance-tweets', 'mr', 'support', 'apps', 'developers'],
  ['cebab', 'pros-cons', 'dynasent-r2', 'tweet-sentiment-extraction', 'business', 'reviews'],
];

const percent = (share: number) => Number((100 * share).toFixed(1));

function figures(model: Model, rows: readonly Row[]) {
  const polar = rows.filter(({ label }) => label !== 'neutral');
  const right = polar.filter(
    ({ text, label }) => model.rank(text).find((rank) => rank.label !== 'neutral')?.label === label,
  );
  const present = model.evaluate(rows).perLabel.filter(({ support }) => support > 0);
  return {
    rows: rows.length,
    polarity: percent(right.length / polar.length),
    'macro recall': percent(present.reduce((sum, { recall }) => sum + recall, 0) / present.length),
  };
}

const sets = [...trainingSets()];
const table: Record<string, object> = {};
for (const fold of folds) {
  const model = await load(await trainEnglish(trainingSets({ leftOut: fold })));
  for (const [name, rows] of sets) if (fold.includes(name)) table[name] = figures(model, rows);
}
console.table(table);
