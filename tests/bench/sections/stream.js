import { train } from '../../../js/dist/index.js';
import { mean, shuffled } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { percent, points, table } from '../support/table.js';

const sets = ['sst2', 'tweeteval-sentiment', 'trec', 'hwu64', 'sms-spam', 'chinese-waimai'];
const ROWS = 1000;
const FIRST_ROWS = 40;

async function inCallsOf(size, rows) {
  let model = await train(rows.slice(0, FIRST_ROWS));
  for (let start = FIRST_ROWS; start < rows.length; start += size) {
    const base = model;
    const added = rows.slice(start, start + size);
    model = await train(added, { base });
    base.dispose();
  }
  return model;
}

export async function report(chosen) {
  const row = table('1,000 rows in one training, and as a stream through `base`', [
    'Set',
    'One training',
    '20 at a time',
    'One at a time',
    'Calibration error of each',
  ]);
  const results = [];
  for (const name of chosen(sets)) {
    const rows = shuffled(rowsOf(name, 'train')).slice(0, ROWS);
    const models = [await train(rows), await inCallsOf(20, rows), await inCallsOf(1, rows)];
    const reports = models.map((model) => model.evaluate(rowsOf(name, 'test')));
    const [whole, ...streamed] = reports.map(({ accuracy }) => accuracy);
    results.push(streamed.map((accuracy) => accuracy - whole));
    const errors = reports.map(({ calibrationError }) => calibrationError.toFixed(2));
    row(name, percent(whole), ...results.at(-1).map(points), errors.join(', '));
  }
  row('**mean**', '', ...[0, 1].map((i) => points(mean(results.map((gaps) => gaps[i])))), '');
}
