import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, fromWeights, train } from 'textlogit';
import {
  assertAtLeast,
  assertClose,
  assertRefused,
  probabilitiesOf,
  seeded,
  sum,
  taggedRows,
  times,
  topicRows,
} from '../support/library.js';

/** Its features are the logits, so each row below states its own probabilities. */
const identity = await fromWeights({
  labels: ['a', 'b', 'c'],
  bias: [0, 0, 0],
  features: { 0: [1, 0, 0], 1: [0, 1, 0], 2: [0, 0, 1] },
});
const rows = [
  ['a', 0.72, 0.18, 0.1],
  ['a', 0.93, 0.04, 0.03],
  ['a', 0.21, 0.77, 0.02],
  ['b', 0.13, 0.56, 0.31],
  ['b', 0.57, 0.34, 0.09],
  ['c', 0.46, 0.42, 0.12],
  ['a', 0.43, 0.29, 0.28],
].map(([label, ...p]) => ({ label, features: { ...p.map(Math.log) } }));

test("the figures are scikit-learn's", () => {
  // From accuracy_score, f1_score, log_loss, precision_recall_fscore_support and confusion_matrix.
  const { accuracy, macroF1, logLoss, perLabel, confusion } = identity.evaluate(rows);
  assertClose(
    [accuracy, macroF1, logLoss],
    [0.5714285714285714, 0.38888888888888884, 0.9406548958844331],
  );
  assertClose(perLabel, [
    { label: 'a', precision: 0.6, recall: 0.75, f1: 2 / 3, support: 4 },
    { label: 'b', precision: 0.5, recall: 0.5, f1: 0.5, support: 2 },
    { label: 'c', precision: 0, recall: 0, f1: 0, support: 1 },
  ]);
  assert.deepEqual(confusion, [
    [3, 1, 0],
    [1, 1, 0],
    [1, 0, 0],
  ]);
});

test('the calibration error sums the gaps of ten bins', () => {
  const gaps = [0.46 + 0.43 - 1, 0.56 + 0.57 - 1, 0.72 + 0.77 - 1, 0.93 - 1];
  assertClose(identity.evaluate(rows).calibrationError, sum(gaps.map(Math.abs)) / 7);
});

test('mistakes are ordered by the probability of the given label', () => {
  assertClose(identity.evaluate(rows).mistakes, [
    { row: 5, label: 'c', probability: 0.12, predicted: 'a', predictedProbability: 0.46 },
    { row: 2, label: 'a', probability: 0.21, predicted: 'b', predictedProbability: 0.77 },
    { row: 4, label: 'b', probability: 0.34, predicted: 'a', predictedProbability: 0.57 },
  ]);
});

test('the threshold table says what predict would do', () => {
  const expected = times(20, (i) => {
    const threshold = i / 20;
    const answers = identity.predictBatch(rows, { threshold });
    const answered = answers.filter(({ label }) => label !== null).length;
    const right = answers.filter(({ label }, row) => label === rows[row].label).length;
    return { threshold, answered: answered / 7, accuracy: answered ? right / answered : null };
  });
  assertClose(identity.evaluate(rows).thresholds, expected);
});

test('a label that the model lacks is named, and its rows count as wrong', () => {
  const report = identity.evaluate([rows[0], { ...rows[1], label: 'z' }]);
  assert.deepEqual([report.rows, report.accuracy, report.unknownLabels], [2, 0.5, ['z']]);
  assert.deepEqual(report.confusion[3], [1, 0, 0, 0]);
  assert.equal(report.mistakes[0].probability, 0);
  // As in scikit-learn, the mean is over the labels that are given or predicted: "a" and "z".
  assertClose(report.macroF1, 1 / 3);
  assertClose(report.logLoss, -Math.log(0.72));
  assert.deepEqual(identity.labels, ['a', 'b', 'c']);
  assert.deepEqual(identity.evaluate(rows).unknownLabels, []);
});

test('the multi-label figures follow their definitions', async () => {
  const model = await train(taggedRows(12));
  const tagged = taggedRows(80, { seed: 2 });
  const predicted = model.predictBatch(tagged).map(({ labels }) => labels);
  const mean = (numbers) => sum(numbers.map(Number)) / numbers.length;
  const confusion = model.labels.map((label) => {
    const cells = [
      [0, 0],
      [0, 0],
    ];
    tagged.forEach(
      ({ labels }, i) => cells[+labels.includes(label)][+predicted[i].includes(label)]++,
    );
    return cells;
  });
  const f1Of = (tables) => {
    const hits = sum(tables.map((cells) => 2 * cells[1][1]));
    return hits / (hits + sum(tables.map((cells) => cells[0][1] + cells[1][0])));
  };
  const losses = tagged.flatMap((row) =>
    probabilitiesOf(model, row).map(
      (p, k) => -Math.log(row.labels.includes(model.labels[k]) ? p : 1 - p),
    ),
  );
  const expected = {
    confusion,
    accuracy: mean(tagged.map(({ labels }, i) => `${labels}` === `${predicted[i].toSorted()}`)),
    microF1: f1Of(confusion),
    macroF1: mean(confusion.map((cells) => f1Of([cells]))),
    precisionAtOne: mean(tagged.map((row) => row.labels.includes(model.rank(row)[0].label))),
    logLoss: mean(losses),
  };
  const report = model.evaluate(tagged);
  assert.ok(report.mistakes.length > 0);
  for (const [name, value] of Object.entries(expected))
    assertClose(report[name], value, 1e-9, name);
});

test('leaving one out equals training without each row in turn', async () => {
  const random = seeded(1);
  const points = times(12, (i) => ({ features: { x: (i % 2) + 2 * random() }, label: i % 2 }));
  const losses = [];
  for (const [i, point] of points.entries()) {
    losses.push((await train(points.toSpliced(i, 1), { C: 1 })).evaluate([point]).logLoss);
  }
  for (const folds of [12, 1000]) {
    assertClose((await crossValidate(points, { C: 1, folds })).logLoss, sum(losses) / 12);
  }
});

test('arbitrary labels score at chance', async () => {
  const random = seeded(5);
  const arbitrary = topicRows(600).map(({ text }) => ({ text, label: random.below(2) }));
  for (const options of [{}, { classCounts: true }, { naiveBayes: true }]) {
    // Three standard deviations of 600 coin tosses.
    assertClose((await crossValidate(arbitrary, options)).accuracy, 0.5, 0.062);
  }
});

test('folds are stratified, even when the rows are sorted', async () => {
  // Every fold then has the same shares, which is all that empty texts can teach.
  const sorted = times(50, (i) => ({ text: '', label: i < 10 }));
  const { mistakes } = await crossValidate(sorted, { naiveBayes: true });
  assertClose(
    mistakes.map(({ probability }) => probability),
    times(10, () => 0.2),
    1e-6,
  );
});

test('the seed decides the folds', async () => {
  const noisy = topicRows(60, { noise: 0.3 });
  const report = await crossValidate(noisy);
  assert.deepEqual(await crossValidate(noisy.values(), { seed: 0, folds: 5 }), report);
  assert.notEqual((await crossValidate(noisy, { seed: 1 })).logLoss, report.logLoss);
});

test('labels rarer than the folds are judged too', async () => {
  const rare = ['zebra', 'otter pup', 'otter den'].map((text) => ({
    text,
    label: text.slice(0, 5),
  }));
  const report = await crossValidate([...rare, ...topicRows(60)]);
  const recallOf = (name) => report.perLabel.find(({ label }) => label === name).recall;
  assert.deepEqual([report.rows, recallOf('zebra'), recallOf('otter')], [63, 0, 1]);
  assert.ok(Number.isFinite(report.logLoss));
  await assertRefused(() => crossValidate([{ text: 'a', labels: ['x'] }]), 'NO_EXAMPLES');
});

test('the first mistakes are the rows whose labels were flipped', async () => {
  const isFlipped = (row) => row % 21 === 0;
  const flipped = topicRows(420).map((row, i) => (isFlipped(i) ? { ...row, label: 'sport' } : row));
  const { mistakes } = await crossValidate(flipped);
  assertAtLeast(mistakes.slice(0, 20).filter(({ row }) => isFlipped(row)).length, 18);
});
