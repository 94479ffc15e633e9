import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import {
  assertAtLeast,
  assertClose,
  assertRoundTrip,
  probabilitiesOf,
  sum,
  times,
  topicRows,
} from '../support/library.js';
import { examples } from '../support/tickets.js';

const rowsOf = (pairs) => pairs.map(([text, label]) => ({ text, label }));

async function assertLearnt(rows) {
  const model = await train(rows);
  assert.deepEqual(model.evaluate(rows).mistakes, []);
  return model;
}

test('with no options, it classifies texts that it has not seen', async () => {
  const model = await train(examples);
  assert.deepEqual(model.labels, ['billing', 'bug', 'feature']);
  assert.equal(model.predict('I was charged for the wrong invoice').label, 'billing');
  assert.equal(model.predict('it keeps crashing').label, 'bug');
});

test('the same rows give the same bytes, from any kind of iterable', async () => {
  const rows = topicRows(200, { noise: 0.2 });
  async function* stream() {
    yield* rows;
  }
  const expected = (await train(rows)).save();
  for (const source of [rows, new Set(rows), rows.values(), stream()]) {
    assert.deepEqual((await train(source)).save(), expected);
  }
});

test('frozen rows with other fields are taken as they are', async () => {
  const rows = examples.map((row, id) => Object.freeze({ id, ...row }));
  assert.deepEqual((await train(Object.freeze(rows))).save(), (await train(examples)).save());
});

for (const [script, yes, no, unseenYes, unseenNo] of [
  ['Russian', 'отличный фильм', 'ужасный фильм', 'Отличная книга', 'УЖАСНАЯ книга'],
  ['Greek', 'υπέροχος καφές', 'απαίσιος καφές', 'ΥΠΈΡΟΧΟΣ', 'απαίσια μέρα'],
  ['Arabic', 'الطعام ممتاز', 'الطعام سيء', 'ممتاز جدا', 'سيء جدا'],
  ['Hindi', 'खाना अच्छा है', 'खाना खराब है', 'बहुत अच्छा', 'बहुत खराब'],
  ['Thai', 'อาหารอร่อยมาก', 'บริการแย่มาก', 'ขนมอร่อย', 'ห้องแย่'],
  ['Korean', '정말 좋아요', '정말 싫어요', '좋아', '싫어'],
  ['one Han character', '好', '差', '很好', '很差'],
  ['emoji', '🎉', '😡', 'today🎉🎉', 'today😡😡'],
]) {
  test(`two rows are enough: ${script}`, async () => {
    const model = await assertLearnt([
      { text: yes, label: 'yes' },
      { text: no, label: 'no' },
    ]);
    assert.equal(model.predict(unseenYes).label, 'yes');
    assert.equal(model.predict(unseenNo).label, 'no');
  });
}

test('20 separable rows are classified right', () => assertLearnt(topicRows(20)));

test('one row for each label is classified right', async () => {
  for (const count of [3, 20, 100]) {
    await assertLearnt(times(count, (i) => ({ text: `about topic${i}`, label: i })));
  }
});

test('the same text under two labels gets about 0.5 each', async () => {
  for (const count of [2, 100]) {
    const model = await train(times(count, (i) => ({ text: 'the same text', label: i % 2 })));
    assertClose(probabilitiesOf(model, 'the same text'), [0.5, 0.5], 0.05);
  }
});

test('two long, separable documents converge', async () => {
  const rows = ['left', 'right'].map((label) => ({
    label,
    text: times(20_000, (i) => `${label}${i % 3000}`).join(' '),
  }));
  const model = await assertLearnt(rows);
  for (const { text } of rows) assertAtLeast(model.predict(text).probability, 0.7);
});

test('rows with no tokens give the share of each label', async () => {
  const model = await train(times(200, (i) => ({ text: ' ', label: i % 4 === 0 })));
  assertClose(probabilitiesOf(model, 'anything'), [0.75, 0.25], 0.02);
});

test('50,000 sorted rows from a generator do as well as mixed ones', async () => {
  const mixed = topicRows(50_000, { noise: 0.3 });
  function* sorted() {
    for (const label of ['food', 'music', 'sport']) yield* mixed.filter((r) => r.label === label);
  }
  const unseen = topicRows(1500, { seed: 2, noise: 0.3 });
  const [expected, actual] = [await train(mixed), await train(sorted())].map((model) =>
    model.evaluate(unseen),
  );
  // A noisy row is still about its own topic one time in three, so the best accuracy is 0.8.
  assertAtLeast(actual.accuracy, 0.77);
  assertClose(actual.accuracy, expected.accuracy, 0.01);
  assertClose(actual.logLoss, expected.logLoss, 0.02);
});

test('on noisy labels, the mean confidence is the accuracy', async () => {
  const unseen = topicRows(3000, { seed: 2, noise: 0.3 });
  for (const seed of [1, 3, 4, 5, 6]) {
    const model = await train(topicRows(1500, { seed, noise: 0.3 }));
    const confidence = sum(model.predictBatch(unseen).map(({ probability }) => probability)) / 3000;
    assertClose(confidence, model.evaluate(unseen).accuracy, 0.05);
  }
});

test('balancing and row weights let 10 spam rows count against 990 ham', async () => {
  // "Offer" is in every spam row and in 40 ham rows.
  const rows = times(1000, (i) =>
    i < 50
      ? { text: 'special offer', label: i < 10 ? 'spam' : 'ham' }
      : { text: `lunch at ${i % 12}`, label: 'ham' },
  );
  const weighted = rows.map((row) => ({ ...row, weight: row.label === 'spam' ? 99 : 1 }));
  assert.equal((await train(rows)).predict('special offer').label, 'ham');
  for (const model of [await train(rows, { classWeight: 'balanced' }), await train(weighted)]) {
    assert.equal(model.predict('special offer').label, 'spam');
    assert.equal(model.predict('lunch at 3').label, 'ham');
  }
});

test('a row of weight 0 teaches nothing', async () => {
  const lies = times(30, () => ({ text: 'the app crashes', label: 'billing', weight: 0 }));
  assert.equal((await train([...examples, ...lies])).predict('the app crashes').label, 'bug');
});

test('without C, only the ratios of the weights matter', async () => {
  const expected = probabilitiesOf(await train(examples), 'my card crashes');
  for (const weight of [1e-9, 1e9]) {
    const model = await train(examples.map((row) => ({ ...row, weight })));
    assertClose(probabilitiesOf(model, 'my card crashes'), expected, 0.01);
  }
});

test('labels come back as they were given, sorted by type and then by value', async () => {
  const labels = [false, true, -1.5, 1, 2, 10, '', '1', '__proto__', 'a\0"b', 'true', '\ud83d'];
  const rows = labels.map((label, i) => ({ text: `word${i}`, label })).reverse();
  const model = await assertLearnt(rows);
  assert.deepEqual(model.labels, labels);
  await assertRoundTrip(model, ['word3']);
});

test("the names of Object's members are ordinary words", async () => {
  const model = await assertLearnt(
    rowsOf([
      ['the constructor was lovely', '__proto__'],
      ['__proto__ toString valueOf', 'constructor'],
    ]),
  );
  assert.equal(model.predict('constructor').label, '__proto__');
  assert.ok(Object.hasOwn(model.weights().wordNgrams, 'constructor'));
});
