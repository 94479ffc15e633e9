import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { fromWeights, train } from 'textlogit';
import { loadClassic } from 'textlogit/classic';
import { readSet, skip } from '../support/data.js';
import {
  assertClose,
  assertRefused,
  assertRoundTrip,
  readReference,
  times,
  topicRows,
} from '../support/library.js';

const course = readReference('course');
const {
  buildFreqs,
  crossEntropy,
  extractFeatures,
  gradientDescent,
  processTweet,
  sigmoid,
  sigmoidGradient,
  softmax,
} = await loadClassic();

test("processTweet gives NLTK's tokens for the odd cases", () => {
  for (const { text, processTweet: expected } of readReference('tweet-cases').cases) {
    assert.deepEqual(processTweet(text), expected, JSON.stringify(text));
  }
});

test('buildFreqs counts stems by class, and extractFeatures counts repeats', () => {
  const freqs = buildFreqs(['happy happy day', 'sad day', 'constructor days'], [1, 0, 0]);
  assert.equal(freqs.size, 5);
  assert.deepEqual(freqs.counts(['happi', 'constructor', '__proto__']), [
    { word: 'happi', positive: 2, negative: 0 },
    { word: 'constructor', positive: 0, negative: 1 },
    { word: '__proto__', positive: 0, negative: 0 },
  ]);
  assert.deepEqual(freqs.inBothClasses(), [{ word: 'day', positive: 1, negative: 2 }]);
  assert.deepEqual(extractFeatures('Happy, happy days', freqs), [1, 5, 2]);
  assert.deepEqual(extractFeatures('purple giraffe', freqs), [1, 0, 0]);
});

test('the positive class is the label that sorts last, whichever comes first', () => {
  for (const [no, yes] of [
    [0, 1],
    [-1, 1],
    [false, true],
    ['negative', 'positive'],
    ['ham', 'spam'],
  ]) {
    for (const freqs of [
      buildFreqs(['up', 'win'], [no, yes]),
      buildFreqs(['win', 'up'], [yes, no]),
    ]) {
      assert.deepEqual([freqs.negative, freqs.positive], [no, yes]);
      assert.deepEqual(extractFeatures('win', freqs), [1, 1, 0]);
    }
  }
  assert.deepEqual(extractFeatures('win', buildFreqs(['win'], [1])), [1, 1, 0]);
  assert.deepEqual(extractFeatures('win', buildFreqs(['win'], [0])), [1, 0, 1]);
});

test('a probability of exactly 0.5 means the negative class', async () => {
  const model = await fromWeights({ labels: [0, 1], bias: 0, features: { x: 1 } });
  assert.deepEqual(model.predict({ features: { x: 0 } }), {
    label: 0,
    probability: 0.5,
    coverage: 0,
  });
});

test('sigmoid and its gradient take numbers and arrays, and do not overflow', () => {
  for (const [z, p] of course.sigmoid) {
    assertClose(sigmoid(z) / p, 1, 1e-14);
    assertClose(sigmoidGradient(z), p * (1 - p), 1e-15);
  }
  assert.deepEqual(sigmoid([-1e308, 0, 1e308]), [0, 0.5, 1]);
  assert.deepEqual(sigmoidGradient(Float32Array.of(-1e30, 0, 1e30)), [0, 0.25, 0]);
  assertClose(sigmoidGradient(50) / Math.exp(-50), 1);
});

test('softmax matches the textbook, and does not overflow', () => {
  assertClose(softmax(course.softmax.z), course.softmax.p, 1e-15);
  assertClose(softmax([1e308, 1e308, -1e308]), [0.5, 0.5, 0], 1e-300);
});

test('crossEntropy is positive under every reduction, and finite at 0 and 1', () => {
  const [y, p, losses] = ['y', 'p', 'loss'].map((key) => course.crossEntropy.map((c) => c[key]));
  assertClose(crossEntropy(y[0], p[0]), losses[0]);
  assertClose(crossEntropy(y, p, { reduction: 'none' }), losses);
  assertClose(crossEntropy(y, p, { reduction: 'sum' }), losses[0] + losses[1]);
  assertClose(crossEntropy(y, p), (losses[0] + losses[1]) / 2);
  assertClose(crossEntropy([1, 0], [0, 1]), -Math.log(1e-10));
  assertClose(crossEntropy(1, 0, { epsilon: 1e-3 }), -Math.log(1e-3));
  assertClose(crossEntropy(0.25, 0.5), Math.LN2);
  assert.equal(crossEntropy(1, 1), 0);
});

test('gradientDescent matches the 10 × 3 case, and leaves its arguments alone', () => {
  const { X, y, alpha, iterations, cost, theta } = course.gradientDescent;
  const start = Object.freeze([0, 0, 0]);
  const result = gradientDescent(X, y, start, alpha, iterations);
  assert.equal(result.cost.toFixed(8), '0.67094970');
  assertClose(result.cost, cost, 1e-12);
  assertClose(result.theta, theta, 1e-15);
  assert.equal(result.history.length, iterations);
  assertClose([result.history[0], result.history.at(-1)], [Math.LN2, cost], 1e-12);
});

test("one step gives the textbook's weights", () => {
  const { x, y, start, rate, after } = course.oneSgdStep;
  assertClose(gradientDescent([[...x, 1]], [y], start, rate, 1).theta, after, 1e-15);
});

test('rows that are right beyond doubt cost nothing, and do not count as diverging', () => {
  for (let rows = 1; rows <= 20; rows++) {
    const X = times(rows, (i) => [1 + i / 10]);
    const y = X.map(() => 1);
    for (const weight of [100.1, 333.3, 1e15 / 7]) {
      assertClose(gradientDescent(X, y, [weight], 0.1, 2).history, [0, 0], 1e-30);
    }
  }
});

test("the six-feature review gives the textbook's probability and losses", async () => {
  const { x, w, b, z, p, lossIfPositive, lossIfNegative } = course.sixFeatures;
  const model = await fromWeights({ labels: ['-', '+'], bias: b, features: { ...w } });
  const input = { features: { ...x } };
  assertClose(model.explain(input).logit, z);
  assertClose(model.predict(input), { label: '+', probability: p, coverage: 0 });
  assertClose(model.evaluate([{ ...input, label: '+' }]).logLoss, lossIfPositive);
  assertClose(model.evaluate([{ ...input, label: '-' }]).logLoss, lossIfNegative);
});

test('with three classes, the preset has a sum for each', async () => {
  const rows = topicRows(90);
  const model = await train(rows, { preset: 'classic' });
  assert.equal(model.weights().classCounts.length, 3);
  assert.equal(model.evaluate(rows).accuracy, 1);
});

test('with more labels than words a row, the preset descends as a plain loop does', async () => {
  const [labels, learningRate, epochs] = [12, 0.002, 20];
  const words = ['red', 'green', 'blue', 'black', 'pink', 'grey', 'gold', 'teal', 'tan'];
  const rows = times(100, (i) => ({ own: [words[i % 9], words[(i * i) % 7]], label: i % labels }));
  const countOf = (word, label) =>
    rows.flatMap((row) => (row.label === label ? row.own : [])).filter((it) => it === word).length;
  const inputs = rows.map(({ own: [a, b] }) => [
    1,
    ...times(labels, (k) => countOf(a, k) + countOf(b, k)),
  ]);
  let weights = times(labels, () => times(labels + 1, () => 0));
  const probabilitiesOf = (x) =>
    softmax(weights.map((own) => own.reduce((sum, weight, j) => sum + weight * x[j], 0)));
  for (let epoch = 0; epoch < epochs; epoch++) {
    const errors = inputs.map((x, i) =>
      probabilitiesOf(x).map((p, k) => p - (rows[i].label === k)),
    );
    const slope = (k, j) =>
      inputs.reduce((sum, x, i) => sum + errors[i][k] * x[j], 0) / rows.length;
    weights = weights.map((own, k) => own.map((weight, j) => weight - learningRate * slope(k, j)));
  }

  const examples = rows.map(({ own, label }) => ({ text: own.join(' '), label }));
  const gradientDescent = { learningRate, epochs };
  const model = await train(examples, { preset: 'classic', gradientDescent });
  examples.forEach(({ text }, i) => {
    const expected = probabilitiesOf(inputs[i]);
    for (const { label, probability } of model.rank(text))
      assertClose(probability, expected[label]);
  });
});

test('bad arguments are named', async () => {
  const descend = (X, y, theta = [0, 0], alpha = 0.1, steps = 1) =>
    gradientDescent(X, y, theta, alpha, steps);
  for (const [action, message] of [
    [() => sigmoid('1'), /z to be a finite number/],
    [() => sigmoid([0, NaN]), /z\[1\].*NaN/],
    [() => softmax([]), /not empty/],
    [() => softmax([Infinity]), /z\[0\].*Infinity/],
    [() => crossEntropy([1, 0], [0.5]), /p to have length 2/],
    [() => crossEntropy(1, 1.5), /p to be a number from 0 to 1/],
    [() => descend([[1, 2], [1]], [0, 1]), /X\[1\] to have length 2/],
    [() => descend([[1, Infinity]], [1]), /X\[0\]\[1\].*Infinity/],
    [() => descend([[1, 2]], [0, 1]), /y to have length 1/],
    [() => descend([[1, 2]], [2]), /y\[0\] to be 0 or 1/],
    [() => descend([], []), /X to be not empty/],
    [() => descend([[1, 2]], [1], [0, NaN]), /theta\[1\]/],
    [() => descend([[1, 2]], [1], [0, 0], 0), /alpha/],
    [() => descend([[1, 2]], [1], [0, 0], 1, 0), /iterations/],
    [() => buildFreqs(['a', 'b'], [1]), /2 texts and 1 labels/],
    [() => buildFreqs(['a'], [1]).counts('happi'), /an array/],
    [() => extractFeatures('a', new Map()), /what buildFreqs returned/],
  ]) {
    await assertRefused(action, 'BAD_ARGUMENT', message);
  }
  await assertRefused(() => processTweet(null), 'BAD_INPUT', /a string/);
  await assertRefused(() => crossEntropy(1, 1, { reduction: 'max' }), 'BAD_OPTION', /reduction/);
  await assertRefused(() => buildFreqs([], []), 'NO_EXAMPLES');
  await assertRefused(() => buildFreqs(['a'], ['good']), 'ONE_LABEL');
  await assertRefused(() => buildFreqs(['a', 5], [0, 1]), 'BAD_EXAMPLE', /the text/, 1);
  await assertRefused(() => buildFreqs(['a', 'b', 'c'], [0, 1, 2]), 'BAD_EXAMPLE', /one of two/, 2);
  await assertRefused(
    () =>
      descend(
        [
          [1, 9],
          [1, 10],
        ],
        [1, 0],
        [0, 0],
        1e6,
        9,
      ),
    'DIVERGED',
  );
});

describe('twitter-samples', { skip }, () => {
  const expected = course.twitterSamples;
  const [rows, testRows] = ['train', 'test'].map((split) => readSet('twitter-samples', split));

  test("processTweet gives NLTK's tokens for all 10,000 tweets", () => {
    const all = [...rows, ...testRows];
    assert.equal(all.length, 10_000);
    for (const { text, tokens } of all) assert.deepEqual(processTweet(text), tokens);
  });

  test("the steps give the course's counts, features and weights", () => {
    const texts = rows.map(({ text }) => text);
    const y = rows.map(({ label }) => Number(label === 'positive'));
    const freqs = buildFreqs(texts, y);
    assert.equal(freqs.size, expected.pairs);
    for (const { word, positive, negative } of freqs.counts(Object.keys(expected.counts))) {
      assert.deepEqual([positive, negative], expected.counts[word], word);
    }
    const totals = freqs.inBothClasses().map(({ positive, negative }) => positive + negative);
    assert.equal(totals.length, expected.wordsInBothClasses);
    assert.ok(totals.every((total, i) => i === 0 || total <= totals[i - 1]));

    const X = texts.map((text) => extractFeatures(text, freqs));
    assert.deepEqual(X[0], expected.firstTrainFeatures);
    const { cost, theta } = gradientDescent(X, y, [0, 0, 0], expected.alpha, expected.iterations);
    assertClose(cost, expected.cost, 1e-12);
    assertClose(theta, expected.theta, 1e-15);
  });

  test("the preset gives the course's cost, weights and accuracy", async () => {
    let cost;
    const model = await train(rows, { preset: 'classic', onProgress: ({ loss }) => (cost = loss) });
    assert.equal(cost.toFixed(8), '0.22521264');
    const {
      bias,
      classCounts: [negative, positive],
    } = model.weights();
    assertClose([...bias, ...positive, ...negative], expected.theta, 1e-12);
    assert.equal(model.evaluate(testRows).accuracy, expected.testAccuracy);
    await assertRoundTrip(model, testRows);
  });
});
