import { train } from '../../../js/dist/index.js';
import { accuracy, calibrationError, mean, timed } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { duration, megabytes, percent, points, table } from '../support/table.js';

const peers = ['fastText', 'fastText tuned', 'scikit-learn', 'scikit-learn expert'];

/** The peers' test accuracy in percent, from an earlier run. The `native` section runs them. */
const recorded = {
  'tweeteval-sentiment': [60.7, 59.2, 59.3, 61.3],
  sst2: [76.1, 79.6, 79.1, 82.1],
  imdb: [87.1, 89.4, 88.3, 90.3],
  trec: [82.8, 89.8, 85.2, 88.2],
  banking77: [38.5, 88.9, 87.7, 91.2],
  clinc150: [43.1, 89.2, 89.4, 92.7],
  '20newsgroups': [12.4, 75.7, 82.8, 87.4],
  'sms-spam': [97.2, 97.8, 96.7, 98.9],
  'wisesight-thai': [56.5, 56.0, 63.5, 70.0],
  'chinese-waimai': [67.4, 67.2, 78.7, 89.0],
  'xlmt-german': [56.6, 63.1, 57.1, 64.6],
  'xlmt-arabic': [36.4, 42.0, 43.6, 48.2],
};

export const accuracySets = Object.keys(recorded);

export async function report(chosen) {
  const row = table('Accuracy with no options', [
    'Set',
    ...peers.map((peer) => `${peer} (recorded)`),
    'textlogit',
    'Against the best peer',
    'Calibration error',
    'Model',
    'Training',
  ]);
  const cells = (figures) => [
    ...figures.slice(0, -2).map(percent),
    points(figures.at(-2)),
    figures.at(-1).toFixed(3),
  ];
  const results = [];
  for (const name of chosen(accuracySets)) {
    const [rows, test] = [rowsOf(name, 'train'), rowsOf(name, 'test')];
    const { result: model, seconds } = await timed(() => train(rows));
    const theirs = recorded[name].map((figure) => figure / 100);
    const ours = accuracy(test, (text) => model.predict(text).label);
    results.push([...theirs, ours, ours - Math.max(...theirs), calibrationError(model, test)]);
    row(name, ...cells(results.at(-1)), megabytes(model.save().length), duration(seconds));
    model.dispose();
  }
  if (results.length === 0) return;
  row('**mean**', ...cells(results[0].map((_, i) => mean(results.map((r) => r[i])))), '', '');
}
