import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { train } from '../../../js/dist/index.js';
import { settings, toFile } from '../peers/fasttext.js';
import { hasPythonModule, runPython } from '../peers/python.js';
import { mean, timed } from '../support/measure.js';
import { inNewProcess } from '../support/process.js';
import { rowsOf, speedSets, textsOf } from '../support/sets.js';
import { duration, percent, table, whole } from '../support/table.js';

export async function measure(name) {
  const [rows, test] = [rowsOf(name, 'train'), rowsOf(name, 'test')];
  const { result: model, seconds } = await timed(() => train(rows));
  const batch = await timed(() => model.predictBatch(textsOf(test)));
  const accuracy = mean(batch.result.map(({ label }, i) => Number(label === test[i].label)));
  return { accuracy, seconds, rate: test.length / batch.seconds };
}

async function runFastText(rows, options) {
  const cwd = mkdtempSync(join(tmpdir(), 'textlogit-bench-'));
  const fasttext = (...args) =>
    timed(() => execFileSync('fasttext', args, { cwd, encoding: 'utf8' }));
  try {
    writeFileSync(join(cwd, 'train'), toFile(rows.train));
    writeFileSync(join(cwd, 'test'), toFile(rows.test));
    const flags = Object.entries({
      input: 'train',
      output: 'model',
      thread: 1,
      verbose: 0,
      ...options,
    });
    const { seconds } = await fasttext(
      'supervised',
      ...flags.flatMap(([flag, value]) => [`-${flag}`, `${value}`]),
    );
    const testing = await fasttext('test', 'model.bin', 'test');
    return {
      accuracy: Number(/P@1\s+(\S+)/.exec(testing.result)[1]),
      seconds,
      rate: rows.test.length / testing.seconds,
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export async function report(chosen) {
  const peers = {};
  if (spawnSync('fasttext').error) {
    console.log('\nNative fastText is left out: there is no `fasttext` on PATH.');
  } else {
    peers.fastText = (rows) => runFastText(rows, settings.default);
    peers['fastText tuned'] = (rows) => runFastText(rows, settings.tuned);
  }
  if (hasPythonModule('sklearn')) {
    peers['scikit-learn'] = (rows) => runPython('scikit_learn.py', { ...rows, expert: false });
    peers['scikit-learn expert'] = (rows) =>
      runPython('scikit_learn.py', { ...rows, expert: true });
  } else {
    console.log('\nscikit-learn is left out: set PYTHON to an interpreter that has it.');
  }
  if (Object.keys(peers).length === 0) return;

  const row = table('Native peers, on one thread', [
    'Set',
    'Program',
    'Accuracy',
    'Training',
    'Texts a second',
  ]);
  const cells = ({ accuracy, seconds, rate }) => [
    percent(accuracy),
    duration(seconds),
    whole(rate),
  ];
  for (const name of chosen(speedSets)) {
    const rows = { train: rowsOf(name, 'train'), test: rowsOf(name, 'test') };
    row(name, 'textlogit', ...cells(inNewProcess(import.meta.url, 'measure', name)));
    for (const [peer, run] of Object.entries(peers)) row('', peer, ...cells(await run(rows)));
  }
}
