import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, fromWeights, train } from 'textlogit';
import { readSet, skip } from '../support/data.js';
import {
  assertAtLeast,
  assertClose,
  assertRefused,
  probabilitiesOf,
  seeded,
  times,
  topicRows,
} from '../support/library.js';

const twoRows = (yes, no) => [
  { text: yes, label: true },
  { text: no, label: false },
];
const wordsOf = (model) => Object.keys(model.weights().wordNgrams).sort();
const onlyWords = { wordNgrams: [1, 1], charNgrams: false };

test('n-gram ranges, stop words and stemming decide the terms', async () => {
  const rows = twoRows('The running dogs', 'cats');
  const terms = async (options) => wordsOf(await train(rows, { ...onlyWords, ...options }));
  assert.deepEqual(await terms({}), ['cats', 'dogs', 'running', 'the']);
  assert.deepEqual(await terms({ stem: true, stopWords: true }), ['cat', 'dog', 'run']);
  assert.deepEqual(await terms({ stopWords: ['DOGS'] }), ['cats', 'running', 'the']);
  assert.ok((await terms({ wordNgrams: [1, 3] })).includes('the running dogs'));

  const grams = await train(twoRows('ab', 'c'), { wordNgrams: false, charNgrams: [3, 3] });
  assert.deepEqual(Object.keys(grams.weights().charNgrams).sort(), [' ab', ' c ', 'ab ']);
});

test('negation marks four tokens or a clause, and contrast the clause before', async () => {
  const rows = twoRows('not a b c d e', 'never f, g but h');
  const words = wordsOf(await train(rows, { ...onlyWords, negation: true, contrast: true }));
  for (const word of ['NOT_a', 'NOT_d', 'e', 'NOT_f', 'g_BUT', 'h']) {
    assert.ok(words.includes(word), `${word} is not in ${words}`);
  }
  const german = await train(twoRows('gut', 'nicht gut'), { ...onlyWords, negation: ['nicht'] });
  assert.deepEqual(wordsOf(german), ['NOT_gut', 'gut', 'nicht']);
});

test('a lexicon feature is the sum of its scores, over words and phrases', async () => {
  const lexicons = { mood: { Good: 2, bad: -1, 'top notch': 3 } };
  const options = { lexicons, wordNgrams: false, charNgrams: false, C: 1 };
  const model = await train(twoRows('good', 'bad'), options);
  const {
    bias,
    lexicons: { mood },
  } = model.weights();
  const { logit } = model.explain('GOOD good, bad top Notch top', true);
  assertClose(logit, bias[0] + (2 + 2 - 1 + 3) * mood[0], 1e-6);
});

test('a lexicon speaks for words that no row has, stored or folded', async () => {
  const lexicons = { up: ['fine', 'nice', 'superb'], down: ['poor', 'weak', 'dire'] };
  const rows = [...twoRows('fine', 'poor'), ...twoRows('nice', 'weak')];
  for (const foldLexicons of [false, true]) {
    // Without character n-grams, nothing but the lexicons knows the two words.
    const model = await train(rows, { lexicons, foldLexicons, charNgrams: false });
    assert.deepEqual([model.predict('superb').label, model.predict('dire').label], [true, false]);
    assert.deepEqual(Object.keys(model.weights().lexicons), foldLexicons ? [] : ['up', 'down']);
  }
});

for (const [kind, text] of [
  ['alone', undefined],
  ['beside text', 'the same words'],
]) {
  test(`a feature ${kind} is learnt at any scale, by default`, async () => {
    const random = seeded(1);
    for (const count of [20, 200]) {
      for (const scale of [1e-6, 1e-3, 1, 1e6, 1e29]) {
        const rows = times(count, (i) => ({
          text,
          features: { x: scale * ((i % 2) + random() / 2), time: 1.7e12 + 1e9 * random() },
          label: i % 2,
        }));
        assert.equal((await train(rows)).evaluate(rows).accuracy, 1, `${count} rows at ${scale}`);
      }
    }
  });
}

test('any string names a feature', async () => {
  for (const name of [
    '__proto__',
    'constructor',
    '',
    'a\0b',
    '\ufeffé',
    '🎉',
    'ok🎉'.slice(0, 3),
  ]) {
    const rows = times(4, (i) => ({ features: { [name]: i % 2 }, label: i % 2 }));
    const given = await fromWeights({ labels: [0, 1], bias: -1, features: { [name]: 2 } });
    for (const model of [await train(rows), given]) {
      assert.equal(model.evaluate(rows).accuracy, 1, JSON.stringify(name));
      assert.deepEqual(Object.keys(model.weights().features), [name.toWellFormed()]);
    }
  }
});

test('a missing feature is 0, an unknown one is passed over, and order does not matter', async () => {
  const model = await fromWeights({ labels: ['no', 'yes'], bias: 0.5, features: { a: 1, b: -2 } });
  for (const features of [{ b: 1 }, { b: 1, a: 0 }, { c: 9, b: 1 }]) {
    assertClose(probabilitiesOf(model, { features })[1], 1 / (1 + Math.exp(1.5)));
  }
});

test('fromWeights takes what weights() gives', async () => {
  for (const labels of [2, 4]) {
    const rows = times(40, (i) => ({ features: { [`f${i % 4}`]: 1, size: i }, label: i % labels }));
    const model = await train(rows);
    const copy = await fromWeights(model.weights());
    assert.deepEqual(copy.weights(), model.weights());
    assert.deepEqual(copy.predictBatch(rows), model.predictBatch(rows));
  }
});

test('fromWeights keeps the order of its labels, and applies the softmax', async () => {
  const model = await fromWeights({
    labels: ['c', 'a', 'b'],
    bias: [0, 0, 0],
    features: { x: [0, 1, 2] },
  });
  assert.deepEqual(model.labels, ['c', 'a', 'b']);
  assertClose(probabilitiesOf(model, { features: { x: Math.LN2 } }), [1 / 7, 2 / 7, 4 / 7]);
});

test('fromWeights names what is wrong', async () => {
  const good = { labels: [0, 1], bias: 0, features: { x: 1 } };
  for (const [change, message] of [
    [{ labels: [0] }, /distinct labels/],
    [{ labels: [0, 0, 1] }, /distinct labels/],
    [{ labels: [0, 1, 2] }, /bias to be one number for each label/],
    [{ bias: undefined }, /bias/],
    [{ features: { x: [1, 2] } }, /"x" to be one number, for two labels/],
    [{ features: { x: NaN } }, /"x".*NaN/],
  ]) {
    await assertRefused(() => fromWeights({ ...good, ...change }), 'BAD_ARGUMENT', message);
  }
  const weights = (await train(topicRows(6))).weights();
  await assertRefused(() => fromWeights(weights), 'BAD_OPTION', /only named features/);
});

/** Unit vectors around one direction for each of three labels. */
function embeddings(count, seed) {
  const random = seeded(seed);
  return times(count, (i) => {
    const vector = times(96, (k) => random() - 0.5 + (k % 3 === i % 3 ? 0.25 : 0));
    const length = Math.hypot(...vector);
    return { features: Float32Array.from(vector, (value) => value / length), label: i % 3 };
  });
}

test('embeddings are learnt, alone and beside text', async () => {
  for (const text of [undefined, 'the same words']) {
    const withText = (rows) => rows.map((row) => ({ ...row, text }));
    const model = await train(withText(embeddings(150, 1)));
    assertAtLeast(model.evaluate(withText(embeddings(150, 2))).accuracy, 0.95);
  }
});

test('a vector is named features with positions for names', async () => {
  const rows = embeddings(30, 1);
  const expected = (await train(rows, { C: 1 })).weights();
  for (const convert of [(v) => [...v], (v) => Float64Array.from(v), (v) => ({ ...v })]) {
    const converted = rows.map(({ features, label }) => ({ features: convert(features), label }));
    assert.deepEqual((await train(converted, { C: 1 })).weights(), expected);
  }
});

test('an iterator may refill one vector', async () => {
  const rows = embeddings(30, 1);
  function* refilled() {
    const features = new Float32Array(96);
    for (const row of rows) {
      features.set(row.features);
      yield { features, label: row.label };
    }
  }
  assert.deepEqual((await train(refilled())).save(), (await train(rows)).save());
  assert.deepEqual(await crossValidate(refilled()), await crossValidate(rows));
});

test('a vector of the wrong length is an error', async () => {
  const rows = embeddings(6, 1);
  const model = await train(rows);
  const short = { features: [1, 2], label: 0 };
  await assertRefused(() => train([...rows, short]), 'BAD_EXAMPLE', /length 96.*vector of 2/, 6);
  for (const input of [short, 'a text', { features: { a: 1 } }]) {
    await assertRefused(() => model.predict(input), 'BAD_INPUT', /length 96/);
  }
  const features = rows[0].features.with(7, NaN);
  await assertRefused(() => model.predict({ features }), 'BAD_INPUT', /"7".*NaN/);
});

test('the disputed Federalist Papers go to Madison', { skip }, async () => {
  const model = await train(readSet('federalist', 'train'));
  assertAtLeast(model.evaluate(readSet('federalist', 'test')).accuracy, 11 / 12);
});
