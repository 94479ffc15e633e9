import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { bundleSize } from '../../support/bundle-size.js';
import { scorers } from '../peers/sentiment.js';
import { median, timed } from '../support/measure.js';
import { inNewProcess } from '../support/process.js';
import { duration, kilobytes, table } from '../support/table.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const bundled = (...entries) =>
  entries.reduce((sum, entry) => sum + bundleSize(entry, path('..')).bytes, 0);
const fastTextFile = (file) =>
  gzipSync(readFileSync(path(`../node_modules/fasttext.wasm.js/dist/core/${file}`))).length;

export async function firstResult(name) {
  return (await timed(async () => (await scorers[name]())('What a lovely day'))).seconds;
}

/** Nine rounds in which the packages take turns. */
function timeStartUps() {
  const times = Object.fromEntries(Object.keys(scorers).map((name) => [name, []]));
  for (let round = 0; round < 9; round++) {
    for (const name in times) times[name].push(inNewProcess(import.meta.url, 'firstResult', name));
  }
  return times;
}

export function report() {
  const times = timeStartUps();
  const startUp = (name) => duration(median(times[name]));
  const row = table('Size and start-up', ['Package', 'Bundle, gzipped', 'Import to first result']);
  row('textlogit', kilobytes(bundled('../../js/dist/index.js')), '');
  row('textlogit/predict', kilobytes(bundled('../../js/dist/predict.js')), '');
  row('textlogit/classic', kilobytes(bundled('../../js/dist/classic.js')), '');
  row(
    'fasttext.wasm.js',
    kilobytes(fastTextFile('fastText.common.js') + fastTextFile('fastText.common.wasm')),
    '',
  );
  row(
    'textlogit/sentiment',
    kilobytes(bundled('../../js/dist/sentiment.js')),
    startUp('textlogit'),
  );
  for (const name of ['sentiment', 'vader-sentiment', 'wink-sentiment']) {
    row(name, kilobytes(bundled(name)), startUp(name));
  }
  row('wink-nlp', kilobytes(bundled('wink-nlp', 'wink-eng-lite-web-model')), startUp('wink-nlp'));
}
