import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromWeights, load, train } from 'textlogit';
import { loadClassic } from 'textlogit/classic';
import { assertClose, probabilitiesOf, sum, times } from '../support/library.js';
import { examples } from '../support/tickets.js';

const model = await train(examples);

test('predict gives a plain object, from a string or from { text }', () => {
  const [{ label, probability }] = model.rank('the app crashes');
  assert.deepEqual(model.predict('the app crashes'), { label, probability, coverage: 1 });
  assert.deepEqual(model.predict({ text: 'the app crashes' }), model.predict('the app crashes'));
});

test('rank gives the k best labels, best first', () => {
  const ranked = model.rank('the app crashes and crashes with my card');
  assert.deepEqual(
    ranked.map(({ label }) => label),
    ['bug', 'billing', 'feature'],
  );
  for (const k of [0, 2, 99]) {
    assert.deepEqual(model.rank('the app crashes and crashes with my card', k), ranked.slice(0, k));
  }
});

test('coverage is the share of tokens seen in training', () => {
  assert.equal(model.predict('my CARD zebra invoice').coverage, 0.75);
  for (const text of ['', ' \n\t']) assert.equal(model.predict(text).coverage, 0);
});

test('unknown words get no confident label', async () => {
  const billingAndBugs = await train(examples.filter(({ label }) => label !== 'feature'));
  const { coverage, probability } = billingAndBugs.predict('purple giraffe');
  assert.equal(coverage, 0);
  assertClose(probability, 0.5, 0.1);
});

test('below the threshold the label is null, and at it the label is given', async () => {
  const even = await fromWeights({ labels: ['a', 'b'], bias: 0, features: {} });
  assert.equal(even.predict('', { threshold: 0.5 }).label, 'a');
  const abstention = { label: null, probability: 0.5, coverage: 0 };
  assert.deepEqual(even.predict('', { threshold: 0.51 }), abstention);
  assert.deepEqual(even.predictBatch([''], { threshold: 0.51 }), [abstention]);
});

test('a batch gives one result for each input, in order', () => {
  for (const inputs of [
    [],
    [''],
    ['ok', '', '  ', 'a\nb'],
    ['card', 'app\0crashes', '\0', 'add'],
    ['card \ud83d', '\ude21 crashes'],
    ['card', { text: 'crashes' }, 'add '.repeat(10_000), 'card'],
    times(5000, (i) => examples[i % 12].text),
  ]) {
    const expected = inputs.map((input) => model.predict(input));
    assert.deepEqual(model.predictBatch(inputs), expected);
    assert.deepEqual(model.predictBatch(inputs.values()), expected);
  }
});

test('huge logits give the same softmax for few labels and for many', async () => {
  // Past 12 labels, probabilities are worked out in single precision.
  for (const count of [3, 12, 13, 16]) {
    for (const size of [1e3, 1e9, 1e30]) {
      const labels = times(count, (i) => i);
      const bias = labels.map((label) => (label < count - 2 ? -size : size));
      const given = await fromWeights({ labels, bias, features: { undo: bias.map((b) => -b) } });
      const lastTwo = bias.map((b) => (b > 0 ? 0.5 : 0));
      const even = labels.map(() => 1 / count);
      assertClose(probabilitiesOf(given, { features: { undo: 1 } }), even, 1e-7);
      assertClose(probabilitiesOf(given, ''), lastTwo, 1e-7);
      assert.equal(given.predict('').label, count - 2);
    }
  }
});

test('a result does not depend on what the model has read before', async () => {
  // More distinct words than a model keeps rows for, in one text and across texts.
  const strangers = times(40_000, (i) => `crash${i.toString(36)}card`);
  const texts = [strangers.join(' '), `the app ${strangers[7]} crashes`, examples[0].text];
  const expected = [];
  for (const text of texts) expected.push((await load(model.save())).rank(text));
  for (const history of [strangers.slice(0, 100), strangers, texts.toReversed()]) {
    model.predictBatch(history);
    assert.deepEqual(
      texts.map((text) => model.rank(text)),
      expected,
    );
  }
});

test('a word counts once in a text, however long it is and however many came before', async () => {
  const fresh = await load(model.save());
  const text = 'card refund card refund card';
  const expected = fresh.rank(text);
  // The engine's count of texts starts over at 32,767.
  for (const gap of [32_765, 32_766, 32_767]) {
    fresh.predictBatch(times(gap, () => 'app'));
    assert.deepEqual(fresh.rank(text), expected, `after ${gap}`);
  }

  // `explain` finds the repeats in its own way.
  for (const length of [3, 300, 3000, 60_000]) {
    const long = times(length, (i) => (i % 3 ? `crash${i.toString(36)}` : 'card refund')).join(' ');
    const [first, second] = fresh.rank(long);
    const logitOf = ({ label }) => fresh.explain(long, label).logit;
    const odds = Math.log(first.probability / second.probability);
    assertClose(odds, logitOf(first) - logitOf(second), 1e-3);
  }
});

test('spellings of the same text get the same scores', async () => {
  const menu = await train([
    { text: "I don't love crème brûlée ❤", label: 0 },
    { text: 'plain toast', label: 1 },
  ]);
  for (const [one, other] of [
    ['crème brûlée', 'crème brûlée'.normalize('NFD')],
    ["I don't", 'I don’t'],
    ['❤', '❤\ufe0f'],
    ['toast', 'ＴＯＡＳＴ'],
  ]) {
    assert.deepEqual(menu.predict(other), menu.predict(one));
    assert.equal(menu.predict(other).coverage, 1);
  }
});

// Work that grew with the square of these lengths would never end.
const pathological = {
  emoji: '🎉'.repeat(200_000),
  'joined emoji': '👩\u200d'.repeat(100_000),
  flags: '🇧'.repeat(200_000),
  dots: 'x.'.repeat(200_000),
  hyphens: 'x-'.repeat(200_000),
  'at signs': 'a@'.repeat(200_000),
  'a stretched word': `he${'y'.repeat(400_000)}`,
  'a long word': 'abc'.repeat(150_000),
  digits: '1234567890'.repeat(40_000),
  'combining marks': `e${'\u0301\u0316'.repeat(200_000)}`,
  brackets: `http://a.com/${'(<'.repeat(200_000)}`,
  entities: '&#'.repeat(200_000),
  'spaced dots': '. '.repeat(200_000),
  scopes: 'not but '.repeat(50_000),
  'lone surrogates': '\ud83d'.repeat(400_000),
};
const { processTweet } = await loadClassic();
const readers = [
  await train(examples, { negation: true, contrast: true }),
  await train(examples, { tokenizer: 'tweet', stem: true, naiveBayes: true }),
];

for (const [name, text] of Object.entries(pathological)) {
  test(`a pathological text gets probabilities from both tokenizers: ${name}`, () => {
    for (const reader of readers) {
      const probabilities = probabilitiesOf(reader, text);
      assert.ok(probabilities.every((p) => p >= 0 && p <= 1));
      assertClose(sum(probabilities), 1);
    }
    assert.equal(processTweet(`${text} crashes`).at(-1), 'crash');
  });
}

test('pathological texts can be trained on', async () => {
  const rows = Object.values(pathological).map((text) => ({ text, label: 'noise' }));
  assert.equal((await train([...examples, ...rows])).predict('the app crashes').label, 'bug');
});

test("a model and a table of counts are tagged, so that Vue's ref() does not wrap them", async () => {
  const freqs = (await loadClassic()).buildFreqs(['good'], [1]);
  assert.deepEqual([String(model), String(freqs)], ['[object Model]', '[object Freqs]']);
});
