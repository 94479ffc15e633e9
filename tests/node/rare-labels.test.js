// Labels with few rows: balanced classes, very many classes, and tags.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import { readSet, skip } from '../support/data.js';
import {
  assertAtLeast,
  assertClose,
  assertExplained,
  probabilitiesOf,
  randomWords,
  readReference,
  seeded,
  sum,
  times,
  topicRows,
} from '../support/library.js';

const random = seeded(1);

test('a few balanced spam rows do not make everything spam', { skip }, async () => {
  const all = readSet('sms-spam', 'train');
  const [ham, spam] = ['ham', 'spam'].map((name) => all.filter(({ label }) => label === name));
  const unseen = [...ham.slice(3000), ...spam.slice(100)];
  for (const count of [2, 3, 5, 10]) {
    const rows = [...ham.slice(0, 3000), ...spam.slice(0, count)];
    const recalls = async (options) => {
      const model = await train(rows, { classWeight: 'balanced', ...options });
      return model.evaluate(unseen).perLabel.map(({ recall }) => recall);
    };
    const tuned = await recalls({});
    assertAtLeast(tuned[0], 0.75);
    assertAtLeast(sum(tuned), Math.max(1.2, sum(await recalls({ C: 16 }))));
  }
});

test('1,500 labels of four rows are learnt, though not all weights fit', async () => {
  const noise = randomWords(2000, random);
  const owned = times(1500, () => randomWords(4, random));
  const draw = (skipped) =>
    owned.map((words, label) => ({
      text: [...words.toSpliced(skipped, 1), random.pick(noise), random.pick(noise)].join(' '),
      label,
    }));
  const model = await train([0, 1, 2, 3].flatMap(draw));
  assertAtLeast(model.evaluate(draw(0)).accuracy, 0.95);
});

test('rows are learnt even where they say nothing about each other', async () => {
  const rows = randomWords(1500, random).map((text, i) => ({ text, label: i % 500 }));
  assertAtLeast((await train(rows)).evaluate(rows).accuracy, 0.995);
});

test('a row of next to no weight has no effect', async () => {
  const rows = topicRows(300, { noise: 0.2 });
  const run = async (extra, options) => {
    const losses = new Set();
    const model = await train([...rows, ...extra], {
      ...options,
      onProgress: ({ loss }) => losses.add(loss),
    });
    return { passes: losses.size, probabilities: probabilitiesOf(model, 'soup and a drum') };
  };
  for (const options of [{}, { C: 1 }]) {
    const expected = await run([], options);
    const withWeight = (weight) => run([{ text: 'soup', label: 'music', weight }], options);
    const actual = await withWeight(1e-40);
    // One more row changes the folds, and with them how many values of C are tried.
    const { passes } = await withWeight(1e-3);
    assertClose(actual.passes, passes, passes / 4);
    assertClose(actual.probabilities, expected.probabilities, 0.05);
  }
});

test('tags that were drawn at random are not given', async () => {
  for (const count of [60, 300, 2000]) {
    const rows = topicRows(count).map(({ text }) => ({
      text,
      labels: times(10, (i) => i).filter(() => random() < 0.02),
    }));
    const model = await train(rows);
    const given = model.predictBatch(topicRows(300, { seed: 2 })).flatMap(({ labels }) => labels);
    assertAtLeast(6, given.length);
  }
});

test('an empty text gets no tag that is less likely than not', { skip }, async () => {
  const rows = readSet('goemotions', 'train').map(({ text, labels }) => ({
    text,
    labels: labels.filter((label) => label !== 'neutral'),
  }));
  for (const count of [60, 200, 2000]) {
    assert.deepEqual((await train(rows.slice(0, count))).predict('').labels, []);
  }
});

test('the top tag is calibrated, and still explained exactly', { skip }, async () => {
  const all = readSet('cooking', 'train');
  const model = await train(all.filter((_, i) => i % 6 > 0));
  const unseen = all.filter((_, i) => i % 6 === 0);
  assertAtLeast(0.05, model.evaluate(unseen).calibrationError);
  assertExplained(model, unseen[0].text);
});

test('balancing treats each tag as a problem of its own', async () => {
  const { X, y2, y3 } = readReference('scikit-learn');
  const tags = { a: (i) => y2[i] === 1, b: (i) => y3[i] === 0, c: (i) => i % 9 === 0 };
  const rows = X.map((x, i) => ({
    features: x.map(Math.abs),
    labels: Object.keys(tags).filter((tag) => tags[tag](i)),
  }));
  const gradientDescent = { learningRate: 0.1, epochs: 50 };
  // solvers.test.js holds the balanced fit of two labels to scikit-learn's.
  for (const learning of [
    { C: 1 },
    { C: 1, l1Ratio: 1 },
    { gradientDescent },
    { naiveBayes: true },
  ]) {
    const options = { ...learning, classWeight: 'balanced' };
    const model = await train(rows, options);
    for (const [k, tag] of model.labels.entries()) {
      const binary = rows.map(({ features, labels }) => ({
        features,
        label: labels.includes(tag),
      }));
      const alone = await train(binary, options);
      for (const row of rows.slice(0, 10)) {
        assertClose(probabilitiesOf(model, row)[k], probabilitiesOf(alone, row)[1], 1e-3);
      }
    }
  }
});

test('on text too, a balanced tag starts from even odds', async () => {
  const rows = topicRows(900).map(({ text, label }, i) => ({
    text,
    labels: [...(i % 30 < 3 ? ['rare'] : []), ...(label === 'food' ? ['food'] : [])],
  }));
  for (const options of [{}, { C: 0.05 }]) {
    const model = await train(rows, { ...options, classWeight: 'balanced' });
    const rare = topicRows(90, { seed: 2 }).map((row) => probabilitiesOf(model, row)[1]);
    assertClose(sum(rare) / rare.length, 0.5, 0.1);
  }
});
