import vectors from '../../../js/dist/data/vectors/en.js';
import { load, train } from '../../../js/dist/index.js';
import { loadMiniLm } from '../peers/minilm.js';
import { draws, evenly, labelsOf } from '../support/few-rows.js';
import { accuracy, median, oneByOne, rates, timed } from '../support/measure.js';
import { rowsOf, textsOf } from '../support/sets.js';
import { duration, kilobytes, percent, table, times } from '../support/table.js';

/** The training and test rows of some of a set's labels. */
function withLabels(name, count) {
  const labels = evenly(labelsOf(rowsOf(name, 'train')), count);
  return ['train', 'test'].map((split) =>
    rowsOf(name, split).filter(({ label }) => labels.includes(label)),
  );
}

async function reportSizes() {
  const row = table('Models with vectors', [
    'Set',
    'Labels',
    'Rows a label',
    'Model',
    'Accuracy',
    'Within 60 KB',
  ]);
  for (const [name, labels, count] of [
    ['banking77', 4, 10],
    ['hwu64', 4, 10],
    ['20newsgroups', 4, 10],
    ['clinc150', 150, 10],
    ['clinc150', 150, 100],
  ]) {
    const [rows, test] = withLabels(name, labels);
    const model = await train(draws(rows, count)[0], { vectors });
    const small = await load(model.save({ maxBytes: 60_000 }));
    const rights = [model, small].map((m) => percent(accuracy(test, (t) => m.predict(t).label)));
    row(name, labels, count, kilobytes(model.save().length), ...rights);
  }
}

async function reportSpeed() {
  const embed = await loadMiniLm();
  const row = table('Speed with vectors, on 200 rows', [
    'Set',
    'Labels',
    'Training',
    'Against MiniLM embedding the rows',
    'Predicting',
    'Against MiniLM',
  ]);
  for (const [name, labels] of [
    ['tweeteval-sentiment', 3],
    ['banking77', 10],
    ['clinc150', 20],
    ['banking77', 50],
    ['banking77', 77],
  ]) {
    const [all, test] = withLabels(name, labels);
    const rows = draws(all, Math.round(200 / labels))[0];
    const [ours, theirs] = [[], []];
    for (let round = 0; round < 7; round++) {
      ours.push((await timed(async () => (await train(rows, { vectors })).dispose())).seconds);
      theirs.push((await timed(() => embedEach(embed, textsOf(rows)))).seconds);
    }
    const model = await train(rows, { vectors });
    const texts = textsOf(evenly(test, 200));
    const [rate, theirRate] = await rates(texts.length, [
      oneByOne(texts, (text) => model.predict(text)),
      () => embedEach(embed, texts),
    ]);
    const training = [duration(median(ours)), times(median(theirs) / median(ours))];
    row(name, labels, ...training, duration(1 / rate), `${Math.round(rate / theirRate)}×`);
  }
}

async function embedEach(embed, texts) {
  for (const text of texts) await embed(text);
}

export async function report() {
  await reportSizes();
  await reportSpeed();
}
