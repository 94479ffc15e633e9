import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, load, train } from 'textlogit';
import {
  assertAtLeast,
  assertRefused,
  probabilitiesOf,
  sum,
  taggedRows,
  times,
} from '../support/library.js';

const rows = taggedRows(400);
const unseen = taggedRows(200, { seed: 2 });
const model = await train(rows);

test('a row gets all of its labels, or none', () => {
  assert.equal(model.multiLabel, true);
  assertAtLeast(model.evaluate(unseen).accuracy, 0.95);
  assert.deepEqual(model.predict(unseen[0]).labels, []);
  assertAtLeast(sum(probabilitiesOf(model, unseen[7])), 2);
});

test('labels and probabilities are the ranking down to the threshold', () => {
  for (const threshold of [0, 0.5, 0.999]) {
    for (const row of unseen.slice(0, 16)) {
      const ranked = model.rank(row).filter(({ probability }) => probability >= threshold);
      const { labels, probabilities } = model.predict(row, { threshold });
      assert.deepEqual(
        labels.map((label, i) => ({ label, probability: probabilities[i] })),
        ranked,
      );
    }
  }
});

test('the threshold from training is saved with the model', async () => {
  assert.deepEqual((await load(model.save())).predictBatch(unseen), model.predictBatch(unseen));
});

test('where labels are seldom likely, the threshold drops below 0.5', async () => {
  const sparse = taggedRows(1200).map((row, i) => ({ ...row, labels: i % 3 ? [] : row.labels }));
  const { labels, probabilities } = (await train(sparse)).predict(unseen[1]);
  assert.deepEqual(labels, ['food']);
  assertAtLeast(0.5, probabilities[0]);
});

test('one or two labels are enough, and a repeated label counts once', async () => {
  for (const kept of [['food'], ['food', 'music']]) {
    const few = rows
      .slice(0, 16)
      .map(({ text, labels }) => ({ text, labels: labels.filter((l) => kept.includes(l)) }));
    const small = await train(few);
    assert.equal(small.evaluate(few).accuracy, 1);
    const doubled = few.map(({ text, labels }) => ({ text, labels: [...labels, ...labels] }));
    assert.deepEqual((await train(doubled)).save(), small.save());
  }
});

test('one row for each label is tagged right', async () => {
  for (const count of [10, 60]) {
    const unique = times(count, (i) => ({ text: `topic${i}`, labels: [i] }));
    assert.equal((await train(unique)).evaluate(unique).accuracy, 1);
  }
});

test('cross-validation finds a missing tag', async () => {
  const report = await crossValidate(rows.with(7, { ...rows[7], labels: ['food', 'music'] }));
  assertAtLeast(report.microF1, 0.95);
  assert.equal(report.mistakes[0].row, 7);
  assert.deepEqual(report.mistakes[0].predicted.sort(), ['food', 'music', 'sport']);
});

test('labels must be an array of labels in every row', async () => {
  for (const [fields, message] of [
    [{ label: 'food' }, /cannot be mixed/],
    [{}, /labels to be an array/],
    [{ labels: 'food,music' }, /labels to be an array/],
    [{ labels: ['food', null] }, /the label.*null/],
  ]) {
    const bad = [rows[1], { text: 'soup', ...fields }];
    await assertRefused(() => train(bad), 'BAD_EXAMPLE', message, 1);
    await assertRefused(() => model.evaluate(bad), 'BAD_EXAMPLE', message, 1);
  }
});
