import vectors from '../../../js/dist/data/vectors/en.js';
import { train } from '../../../js/dist/index.js';
import { draws, labelsOf } from '../support/few-rows.js';
import { accuracy, mean, share } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { percent, table } from '../support/table.js';

export async function report() {
  const intents = labelsOf(rowsOf('clinc150', 'train')).filter((_, i) => i % 10 === 0);
  const [rows, test] = ['train', 'test'].map((split) =>
    rowsOf('clinc150', split).filter(({ label }) => intents.includes(label)),
  );
  const offTopic = rowsOf('clinc150', 'out-of-scope');
  const row = table('Off-topic text', ['Rows an intent', 'Right on topic', 'Caught off topic']);
  for (const count of [1, 3, 10, 100]) {
    const results = [];
    for (const sample of draws(rows, count).slice(0, count < 100 ? 3 : 1)) {
      const model = await train(sample, { vectors, fallbackLabel: 'other' });
      const labelOf = (text) => model.predict(text).label;
      results.push([
        accuracy(test, labelOf),
        share(offTopic, ({ text }) => labelOf(text) === 'other'),
      ]);
      model.dispose();
    }
    row(count, ...[0, 1].map((i) => percent(mean(results.map((result) => result[i])))));
  }
}
