import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromWeights, load, train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { assertClose } from '../support/library.js';

const sentiment = await loadSentiment();
const rowsOf = (...labels) => labels.map((label) => ({ text: `so ${label}`, label }));

function assertScored(model, input = 'so positive') {
  const odds = Object.fromEntries(model.rank(input).map((one) => [one.label, one.probability]));
  assertClose(model.predict(input).score, odds.positive - odds.negative);
  assert.deepEqual(model.predictBatch([input]), [model.predict(input)]);
}

test('the score stays through saving, pruning and continuing', async () => {
  assertScored(await load(sentiment.save()));
  assertScored(await load(sentiment.save({ maxBytes: 20_000 })));
  assertScored(await train([{ text: 'this slaps', label: 'positive' }], { base: sentiment }));
});

test('any model of the three sentiments has a score, whatever their order', async () => {
  assertScored(await train(rowsOf('neutral', 'positive', 'negative')));
  const labels = ['positive', 'negative', 'neutral'];
  const model = await fromWeights({ labels, bias: [0, 0, 0], features: { stars: [1, -1, 0] } });
  assertScored(model, { features: { stars: 2 } });
  assert.ok(model.predict({ features: { stars: 2 } }).score > 0.8);
});

test('other models have none', async () => {
  const tagged = rowsOf('negative', 'neutral', 'positive').map(({ text, label }) => ({
    text,
    labels: [label],
  }));
  for (const model of [
    await train(rowsOf('negative', 'positive')),
    await train(rowsOf('negative', 'mixed', 'positive')),
    await train(rowsOf('mixed'), { base: sentiment }),
    await train(tagged),
  ]) {
    assert.ok(!('score' in model.predict('so positive')));
  }
});
