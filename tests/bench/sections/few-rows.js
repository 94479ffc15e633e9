import vectors from '../../../js/dist/data/vectors/en.js';
import { train } from '../../../js/dist/index.js';
import { loadMiniLm, miniLmTrainer } from '../peers/minilm.js';
import { draws, evenly, fewRowSets, nameRows } from '../support/few-rows.js';
import { accuracy, calibrationError, mean } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { percent, table } from '../support/table.js';

/** For names alone and then 1, 3 and 10 rows a label: the mean accuracy and calibration error. */
async function measure(name, fit) {
  const [rows, test] = [rowsOf(name, 'train'), evenly(rowsOf(name, 'test'), 1500)];
  const figures = [];
  for (const samples of [[nameRows(rows)], ...[1, 3, 10].map((count) => draws(rows, count))]) {
    const results = [];
    for (const sample of samples) {
      const model = await fit(sample, test);
      results.push([
        accuracy(test, (text) => model.predict(text).label),
        calibrationError(model, test),
      ]);
      model.dispose();
    }
    figures.push([0, 1].map((i) => mean(results.map((result) => result[i]))));
  }
  return [...figures.map(([right]) => right), ...figures.slice(2).map(([, error]) => error)];
}

export async function report(chosen) {
  const miniLm = miniLmTrainer(await loadMiniLm());
  const methods = {
    'textlogit with vectors': (rows) => train(rows, { vectors }),
    'textlogit without': (rows) => train(rows),
    'MiniLM, with the names as rows': (rows, test) => miniLm([...rows, ...nameRows(rows)], test),
  };
  const columns = ['Set', 'Names alone', '1 a label', '3', '10', 'Calibration error at 3', 'At 10'];
  const cells = (figures) =>
    figures.map((figure, i) => (i < 4 ? percent(figure) : figure.toFixed(3)));
  for (const [title, fit] of Object.entries(methods)) {
    const row = table(`Few rows: ${title}`, columns);
    const results = [];
    for (const name of chosen(fewRowSets)) {
      results.push(await measure(name, fit));
      row(name, ...cells(results.at(-1)));
    }
    if (results.length === 0) return;
    row('**mean**', ...cells(results[0].map((_, i) => mean(results.map((r) => r[i])))));
  }
}
