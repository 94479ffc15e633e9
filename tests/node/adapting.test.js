import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, fromWeights, train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import {
  assertAtLeast,
  assertRefused,
  assertRoundTrip,
  taggedRows,
  times,
  topicRows,
} from '../support/library.js';
import { kinds } from '../support/models.js';

const labelsOf = (model, texts) => model.predictBatch(texts).map(({ label }) => label);

test('one row teaches the sentiment model a word, and it keeps the rest', async () => {
  const base = await loadSentiment();
  const file = base.save();
  const model = await train([{ text: 'this slaps', label: 'positive' }], { base });
  const clear = ['this is awful', 'I love it', 'what a waste of money', 'excellent service'];
  assert.deepEqual(labelsOf(model, ['this slaps', 'the album slaps']), ['positive', 'positive']);
  assert.deepEqual(labelsOf(model, clear), ['negative', 'positive', 'negative', 'positive']);
  assert.deepEqual(base.save(), file);
  base.dispose();
  await assertRoundTrip(model, clear);
});

for (const { name, model: base, rows } of kinds) {
  /** Rows with a new word, and with features that say nothing. */
  const rowsAbout = (word, label) =>
    times(6, (i) => ({
      text: `${word} ${word}s number${i}`,
      features: name === 'vectors' ? new Float32Array(12) : undefined,
      ...(base.multiLabel ? { labels: [label] } : { label }),
    }));

  for (const [what, label] of [
    ['a new word', 'music'],
    ['a new label', 'animals'],
  ]) {
    test(`${name}: it learns ${what}, and keeps its old behaviour`, async () => {
      const before = base.predictBatch(rows);
      const added = rowsAbout('zebra', label);
      const model = await train(added, { base });
      assert.deepEqual(model.labels, [...new Set([...base.labels, label])]);
      assert.equal(model.evaluate(added).accuracy, 1);
      assertAtLeast(model.evaluate(rows).accuracy, base.evaluate(rows).accuracy - 0.05);
      assert.deepEqual(base.predictBatch(rows), before);
      await assertRoundTrip(model, added);
    });
  }
}

test('rows of one label do not make every input that label', async () => {
  const base = await fromWeights({ labels: ['no', 'yes'], bias: 0, features: { old: 2 } });
  for (const options of [{}, { C: 1 }, { l1Ratio: 0.5 }]) {
    const model = await train([{ features: { fresh: 1 }, label: 'yes' }], { base, ...options });
    const inputs = [{ fresh: 1 }, { old: -1 }].map((features) => ({ features }));
    assert.deepEqual(labelsOf(model, inputs), ['yes', 'no']);
  }
});

test('many rows of only a new label leave the old labels in use', async () => {
  const base = await train(topicRows(300, { labels: ['food', 'music'] }));
  const model = await train(topicRows(60, { seed: 2, labels: ['sport'] }), { base });
  assertAtLeast(model.evaluate(topicRows(150, { seed: 3 })).accuracy, 0.95);
});

test('enough rows overrule a base that is wrong', async () => {
  const swap = { food: 'music', music: 'food', sport: 'sport' };
  const base = await train(topicRows(300).map((row) => ({ ...row, label: swap[row.label] })));
  const model = await train(topicRows(150, { seed: 2 }), { base });
  assertAtLeast(model.evaluate(topicRows(150, { seed: 3 })).accuracy, 0.95);
});

test('adapting again and again keeps what each round taught', async () => {
  let model = await train(topicRows(90));
  const words = { kimchi: 'food', ukulele: 'music', javelin: 'sport', zebra: 'animals' };
  for (const [text, label] of Object.entries(words)) {
    model = await train([{ text, label }], { base: model });
  }
  assert.deepEqual(labelsOf(model, Object.keys(words)), Object.values(words));
  assertAtLeast(model.evaluate(topicRows(90, { seed: 2 })).accuracy, 0.95);
});

test('given weights are a base, and gain new features', async () => {
  const base = await fromWeights({ labels: ['yes', 'no'], bias: 0, features: { old: 4 } });
  const rows = times(8, (i) => ({
    features: { fresh: i % 2 ? 1 : -1 },
    label: i % 2 ? 'yes' : 'no',
  }));
  const model = await train(rows, { base });
  const inputs = [{ old: 1 }, { old: -1 }, { fresh: 1 }].map((features) => ({ features }));
  assert.deepEqual(labelsOf(model, inputs), ['no', 'yes', 'yes']);
});

test('cross-validation starts each fold from the base', async () => {
  const base = await train(topicRows(90));
  const rows = ['soup', 'drum', 'goal'].map((text, i) => ({ text, label: base.labels[i] }));
  assert.equal((await crossValidate(rows, { base })).accuracy, 1);
});

test('the rows must be of the same kind as the base', async () => {
  const [single, multi] = [topicRows(9), taggedRows(9)];
  for (const [first, second] of [
    [single, multi],
    [multi, single],
  ]) {
    const base = await train(first);
    await assertRefused(() => train(second, { base }), 'BAD_EXAMPLE', /cannot be mixed/, 0);
  }
  const { model: base } = kinds.find(({ name }) => name === 'vectors');
  const short = [{ features: [1], label: 'food' }];
  await assertRefused(() => train(short, { base }), 'BAD_EXAMPLE', /length 12/, 0);
});
