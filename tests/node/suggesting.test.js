import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromWeights, train } from 'textlogit';
import { assertRefused, seeded, taggedRows, times, topicRows } from '../support/library.js';

const model = await train(topicRows(60));
const texts = topicRows(400, { seed: 2 }).map(({ text }) => text);

const margins = texts.map((text) => {
  const [best, next] = model.rank(text);
  return best.probability - next.probability;
});
const order = times(texts.length, (i) => i).sort((a, b) => margins[a] - margins[b]);

test('of few inputs, those with the least margin come, in order', () => {
  for (const count of [0, 1, 30]) {
    assert.deepEqual(model.suggest(texts.values(), count), order.slice(0, count));
  }
});

test('of many, a batch is spread over the less sure half', () => {
  const ranks = model.suggest(texts, 10).map((position) => order.indexOf(position));
  assert.deepEqual(
    ranks,
    ranks.toSorted((a, b) => a - b),
  );
  assert.equal(ranks.length, 10);
  assert.ok(ranks[0] < 10 && ranks[4] < 50 && ranks[9] > 100 && ranks[9] < 200, String(ranks));
});

test('a batch goes to the labels that it has had the least', async () => {
  const labels = ['a', 'b', 'c', 'd'];
  const features = { ab: [9, 9, 0, 0], cd: [0, 0, 9, 9] };
  const torn = await fromWeights({ labels, bias: [0, 0, 0, 0], features });
  const inputs = times(400, (i) => ({ features: i % 8 === 7 ? { cd: 1 } : { ab: 1 } }));
  assert.deepEqual(
    torn.suggest(inputs, 2).map((i) => i % 8 === 7),
    [false, true],
  );
});

test('of inputs that are as unsure, one comes for each common subject, and no odd one', async () => {
  const torn = await fromWeights({ labels: ['a', 'b'], bias: [0], features: { x: [1] } });
  const odd = (i) => i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  for (const subjects of [
    ['late parcel', 'late parcel', 'wrong size'],
    ['送得太慢', '送得太慢', '尺码不对'],
  ]) {
    const subjectOf = (i) => subjects[(i % 16) - 13];
    const inputs = times(400, (i) => `word${odd(i)} ${subjectOf(i) ?? `or${odd(i)}`}`);
    assert.deepEqual(torn.suggest(inputs, 2).map(subjectOf).sort(), subjects.slice(1).sort());
  }
});

test('a large batch is whole, and spread too', () => {
  const many = topicRows(4000, { seed: 3 }).map(({ text }) => text);
  const chosen = model.suggest(many, 100).map((position) => model.predict(many[position]));
  const sorted = many.map((text) => model.predict(text).probability).sort((a, b) => a - b);
  assert.equal(chosen.length, 100);
  assert.ok(chosen.at(-1).probability > sorted[1000] && chosen.at(-1).probability < sorted[2000]);
});

test('no text comes twice, however it is dressed, and no blank one comes at all', () => {
  const random = seeded(1);
  const doubtful = 'we had soup before the guitar lesson and then a long game of tennis';
  for (const copies of [3, 3000]) {
    const dressed = times(copies, (i) =>
      random.pick([doubtful, doubtful.toUpperCase(), `${doubtful} #${10_000 + i}`]),
    );
    const inputs = ['', ' ', ...dressed, ...texts];
    const chosen = model.suggest(inputs, 20).map((position) => inputs[position]);
    assert.equal(new Set(chosen).size, 20);
    assert.equal(chosen.filter((text) => !texts.includes(text)).length, 1);
    assert.equal(model.suggest(dressed.slice(0, 3).fill(doubtful), Infinity).length, 1);
  }
});

test('inputs that are all one text with ticket numbers give one suggestion', () => {
  const inputs = times(500, (i) => `Ticket ${20_000 + i}: the soup was cold and the drum was loud`);
  assert.equal(model.suggest(inputs, 5).length, 1);
});

test('features and several labels are ranked too', async () => {
  const line = await fromWeights({ labels: [0, 1], bias: 0, features: { x: 1 } });
  const points = [3, -0.2, 1, 0.1].map((x) => ({ features: { x } }));
  assert.deepEqual(line.suggest(points, 9), [3, 1, 2, 0]);

  const tagger = await train(taggedRows(200));
  const clear = taggedRows(24, { seed: 2 }).map(({ text }) => text);
  const faint = `${clear[0]} ${clear[8]} ${clear[16]} soup`;
  assert.deepEqual(tagger.suggest([...clear.slice(0, 3), faint], 1), [3]);
});

test('bad arguments are named', async () => {
  await assertRefused(() => model.suggest('a text', 1), 'BAD_ARGUMENT', /the inputs/);
  await assertRefused(() => model.suggest(texts), 'BAD_ARGUMENT', /count/);
  await assertRefused(() => model.suggest(['a', 5], 1), 'BAD_INPUT', /5/, 1);
});
