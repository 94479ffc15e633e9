import { train } from '../../../js/dist/index.js';
import { geometricMean, oneByOne, rates } from '../support/measure.js';
import { rowsOf, speedSets, textsOf } from '../support/sets.js';
import { table, times, whole } from '../support/table.js';

export async function report(chosen) {
  const row = table('Batches, in texts a second', [
    'Set',
    'Loop of `predict`',
    '`predictBatch`',
    'Speed-up',
  ]);
  const ratios = [];
  for (const name of chosen(speedSets)) {
    const model = await train(rowsOf(name, 'train'));
    const texts = textsOf(rowsOf(name, 'test'));
    const [loop, batch] = await rates(texts.length, [
      oneByOne(texts, (text) => model.predict(text)),
      () => model.predictBatch(texts),
    ]);
    row(name, whole(loop), whole(batch), times(batch / loop));
    ratios.push(batch / loop);
    model.dispose();
  }
  row('**geometric mean**', '', '', times(geometricMean(ratios)));
}
