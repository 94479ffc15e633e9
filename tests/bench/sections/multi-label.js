import { train } from '../../../js/dist/index.js';
import { normalise, settings, tag, trainFastText } from '../peers/fasttext.js';
import { share, timed } from '../support/measure.js';
import { inNewProcess, watchWasmMemory } from '../support/process.js';
import { rowsOf } from '../support/sets.js';
import { duration, megabytes, percent, table } from '../support/table.js';

/** P@1 and micro-F1. */
function figures(rows, bestLabel, allLabels) {
  let hits = 0;
  let total = 0;
  for (const { text, labels } of rows) {
    const predicted = allLabels(text);
    hits += predicted.filter((label) => labels.includes(label)).length;
    total += predicted.length + labels.length;
  }
  return [share(rows, (row) => row.labels.includes(bestLabel(row.text))), (2 * hits) / total].map(
    percent,
  );
}

export async function measure(name) {
  const [rows, test] = [rowsOf(name, 'train'), rowsOf(name, 'test')];
  const peakMemory = watchWasmMemory();
  const { result: model, seconds } = await timed(() => train(rows));
  const memory = peakMemory();
  const ours = figures(
    test,
    (text) => model.rank(text, 1)[0].label,
    (text) => model.predict(text).labels,
  );

  const peer = await trainFastText(rows, settings.oneVsAll);
  const theirs = figures(
    test.map(({ text, labels }) => ({ text: normalise(text), labels: labels.map(tag) })),
    (text) => peer.predict(text)?.[1],
    (text) => peer.tagsAbove(text, 0.2),
  );
  return [
    [
      name,
      'textlogit',
      ...ours,
      duration(seconds),
      megabytes(memory),
      megabytes(model.save().length),
    ],
    ['', 'fastText one-vs-all', ...theirs, duration(peer.seconds), '', ''],
  ];
}

export function report(chosen) {
  const row = table('Multi-label', [
    'Set',
    'Program',
    'P@1',
    'Micro-F1',
    'Training',
    'Memory',
    'Model',
  ]);
  for (const name of chosen(['goemotions', 'cooking'])) {
    for (const cells of inNewProcess(import.meta.url, 'measure', name)) row(...cells);
  }
}
