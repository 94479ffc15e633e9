import { train } from '../../../js/dist/index.js';
import { loadSentiment } from '../../../js/dist/sentiment.js';
import { accuracy, mean, shuffled } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { percent, points, table } from '../support/table.js';

const seeds = [1, 2, 3];

/** These sets have one split, which is cut in two. */
function halves(name) {
  const rows = shuffled(rowsOf(name, 'test'));
  return [rows.slice(0, 500), rows.slice(500)];
}

const splits = (name) => [rowsOf(name, 'train'), rowsOf(name, 'test')];

/** These tweets were labelled by their emoticons, which would give the answer away. */
const withoutEmoticons = (name) =>
  splits(name).map((rows) =>
    rows.map(({ text, label }) => ({ text: text.replace(/[:;=] ?-?[()DPp]+|[()]/g, ' '), label })),
  );

const domains = {
  'uci-amazon': halves,
  'uci-imdb': halves,
  'uci-yelp': halves,
  'twitter-samples': withoutEmoticons,
  'xlmt-german': splits,
};

export async function report(chosen) {
  const base = await loadSentiment();
  const row = table('`train(rows, { base })` from the sentiment model', [
    'Set',
    'Rows',
    'Base alone',
    'From scratch',
    'With `base`',
    'Against the better',
  ]);
  for (const count of [100, 500]) {
    const gains = [];
    for (const name of chosen(Object.keys(domains))) {
      const [pool, test] = domains[name](name);
      const labels = new Set(test.map(({ label }) => label));
      // The base alone is spared the labels that the set lacks. The trained models are not.
      const alone = accuracy(
        test,
        (text) => base.rank(text).find(({ label }) => labels.has(label)).label,
      );
      const trained = async (options) => {
        const figures = [];
        for (const seed of seeds) {
          const model = await train(shuffled(pool, seed).slice(0, count), options);
          figures.push(model.evaluate(test).accuracy);
          model.dispose();
        }
        return mean(figures);
      };
      const [scratch, adapted] = [await trained({}), await trained({ base })];
      gains.push(adapted - Math.max(alone, scratch));
      row(name, count, ...[alone, scratch, adapted].map(percent), points(gains.at(-1)));
    }
    row('**mean**', count, '', '', '', points(mean(gains)));
  }
}
