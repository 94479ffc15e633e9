import { load, train } from '../../../js/dist/index.js';
import { mean } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { kilobytes, percent, points, table } from '../support/table.js';

const budgets = [
  [200_000, ['sst2', 'tweeteval-sentiment', 'imdb', 'wisesight-thai']],
  [500_000, ['banking77', 'clinc150']],
];

export async function report(chosen) {
  const row = table('`save({ maxBytes })`', [
    'Set',
    'Full size',
    'Accuracy',
    'Saved size',
    'Accuracy',
    'Change',
  ]);
  for (const [maxBytes, names] of budgets) {
    const changes = [];
    for (const name of chosen(names)) {
      const test = rowsOf(name, 'test');
      const model = await train(rowsOf(name, 'train'));
      const small = model.save({ maxBytes });
      const before = model.evaluate(test).accuracy;
      const after = (await load(small)).evaluate(test).accuracy;
      changes.push(after - before);
      row(
        name,
        kilobytes(model.save().length),
        percent(before),
        kilobytes(small.length),
        percent(after),
        points(after - before),
      );
    }
    if (changes.length > 0)
      row(`**mean at ${kilobytes(maxBytes)}**`, '', '', '', '', points(mean(changes)));
  }
}
