import vectors from '../../../js/dist/data/vectors/en.js';
import { train } from '../../../js/dist/index.js';
import { draws, evenly, fewRowSets } from '../support/few-rows.js';
import { mean, shuffled } from '../support/measure.js';
import { rowsOf, textsOf } from '../support/sets.js';
import { percent, points, table } from '../support/table.js';

const POOL = 3000;
/** For each of the three starts. */
const POOLS = 4;
const ROUNDS = 5;
const ROWS_A_ROUND = 20;

async function withSuggested(start, pool) {
  let [rows, left] = [start, pool];
  for (let round = 0; round < ROUNDS; round++) {
    const model = await train(rows, { vectors });
    const chosen = new Set(model.suggest(textsOf(left), ROWS_A_ROUND));
    model.dispose();
    rows = [...rows, ...left.filter((_, i) => chosen.has(i))];
    left = left.filter((_, i) => !chosen.has(i));
  }
  return rows;
}

export async function report(chosen) {
  const row = table('100 more labels', ['Set', 'At random', 'Suggested', 'Gain']);
  const gains = [];
  for (const name of chosen(fewRowSets)) {
    const [all, test] = [rowsOf(name, 'train'), evenly(rowsOf(name, 'test'), 1500)];
    const accuracyFrom = async (rows) => {
      const model = await train(rows, { vectors });
      const { accuracy } = model.evaluate(test);
      model.dispose();
      return accuracy;
    };
    const [random, suggested] = [[], []];
    const starts = Array(POOLS).fill(draws(all, 1)).flat();
    for (const [seed, start] of starts.entries()) {
      const pool = shuffled(all, seed + 1)
        .filter((one) => !start.includes(one))
        .slice(0, POOL);
      random.push(await accuracyFrom([...start, ...pool.slice(0, ROUNDS * ROWS_A_ROUND)]));
      suggested.push(await accuracyFrom(await withSuggested(start, pool)));
    }
    gains.push(mean(suggested) - mean(random));
    row(name, percent(mean(random)), percent(mean(suggested)), points(gains.at(-1)));
  }
  row('**mean**', '', '', points(mean(gains)));
}
