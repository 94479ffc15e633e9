import { train } from '../../../js/dist/index.js';
import { timed } from '../support/measure.js';
import { inNewProcess, watchWasmMemory } from '../support/process.js';
import { rowsOf } from '../support/sets.js';
import { duration, megabytes, table, whole } from '../support/table.js';
import { remixed } from '../support/remix.js';

const sizes = {
  'tweeteval-sentiment': [10_000, 100_000, 1_000_000],
  imdb: [25_000, 250_000],
};

export async function measure(name, count) {
  const rows = rowsOf(name, 'train');
  const peakMemory = watchWasmMemory();
  const { seconds } = await timed(() => train(remixed(rows, count)));
  return { seconds, memory: peakMemory() };
}

export function report(chosen) {
  const row = table('Training from a generator', [
    'Source',
    'Rows',
    'Time',
    'For each row',
    'WebAssembly memory',
  ]);
  for (const name of chosen(Object.keys(sizes))) {
    for (const count of sizes[name]) {
      const { seconds, memory } = inNewProcess(import.meta.url, 'measure', name, count);
      row(name, whole(count), duration(seconds), duration(seconds / count), megabytes(memory));
    }
  }
}
