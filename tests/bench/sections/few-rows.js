import { writeFileSync } from 'node:fs';
import vectors from '../../../js/dist/data/vectors/en.js';
import { train } from '../../../js/dist/index.js';
import { loadMiniLm, miniLmTrainer } from '../peers/minilm.js';
import { trainWinkBayes } from '../peers/wink-bayes.js';
import { draws, evenly, fewRowSets, nameRows } from '../support/few-rows.js';
import { lineChart } from '../support/line-chart.js';
import { accuracy, calibrationError, mean } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { percent, table } from '../support/table.js';

const COUNTS = [1, 3, 10];
const PICTURE = new URL('../../../docs/few-rows.svg', import.meta.url);

/**
 * For names alone and then each of `COUNTS` rows a label: the mean accuracy and calibration error.
 * A figure is NaN where `fit` gives no model, or the model no probability.
 */
async function measure(name, { fit, hasProbabilities = true, testRows = 1500 }) {
  const [rows, test] = [rowsOf(name, 'train'), evenly(rowsOf(name, 'test'), testRows)];
  const figures = [];
  for (const samples of [[nameRows(rows)], ...COUNTS.map((count) => draws(rows, count))]) {
    const results = [];
    for (const sample of samples) {
      const model = await fit(sample, test);
      results.push([
        model ? accuracy(test, (text) => model.predict(text).label) : NaN,
        model && hasProbabilities ? calibrationError(model, test) : NaN,
      ]);
      model?.dispose?.();
    }
    figures.push([0, 1].map((i) => mean(results.map((result) => result[i]))));
  }
  return [...figures.map(([right]) => right), ...figures.slice(2).map(([, error]) => error)];
}

/** wink refuses rows with under ten different words, such as the names of a few labels. */
function fitWink(rows) {
  try {
    const labelOf = trainWinkBayes(rows);
    return { predict: (text) => ({ label: labelOf(text) }) };
  } catch (error) {
    if (error.message.includes('vocabulary is too small')) return undefined;
    throw error;
  }
}

const withNames = (fit) => (rows, test) => fit([...rows, ...nameRows(rows)], test);

export async function report(chosen) {
  const methods = [
    { name: 'textlogit with vectors', colour: '#2f7be0', fit: (rows) => train(rows, { vectors }) },
    { name: 'textlogit without', colour: '#1a8a7a', fit: (rows) => train(rows) },
    {
      name: 'MiniLM, a transformer',
      colour: '#c75f14',
      isPeer: true,
      fit: withNames(miniLmTrainer(await loadMiniLm())),
    },
    {
      name: 'wink’s Naive Bayes',
      colour: '#a45bd1',
      isPeer: true,
      hasProbabilities: false,
      // Its time for a text grows with the square of the labels.
      testRows: 300,
      fit: withNames(fitWink),
    },
  ];
  const sets = chosen(fewRowSets);
  if (sets.length === 0) return;

  const columns = ['Set', 'Names alone', '1 a label', '3', '10', 'Calibration error at 3', 'At 10'];
  const cells = (figures) =>
    figures.map((figure, i) => {
      if (Number.isNaN(figure)) return '';
      return i <= COUNTS.length ? percent(figure) : figure.toFixed(3);
    });
  const lines = [];
  for (const method of methods) {
    const names = method.isPeer ? ', with the names as rows' : '';
    const tested = method.testRows ? `, on ${method.testRows} test rows` : '';
    const row = table(`Few rows: ${method.name}${names}${tested}`, columns);
    const results = [];
    for (const name of sets) {
      results.push(await measure(name, method));
      row(name, ...cells(results.at(-1)));
    }
    const means = results[0].map((_, i) => mean(results.map((result) => result[i])));
    row('**mean**', ...cells(means));
    lines.push({ ...method, shares: means.slice(0, COUNTS.length + 1) });
  }

  if (sets.length < fewRowSets.length) return;
  const title = `Mean accuracy over ${sets.length} English data sets`;
  writeFileSync(PICTURE, lineChart(title, ['Names alone', ...COUNTS], lines));
}
