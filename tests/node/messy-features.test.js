// Features as people have them: any scale, outliers, gaps, drift and categories.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromWeights, load, train } from 'textlogit';
import { readSet, skip } from '../support/data.js';
import {
  assertAtLeast,
  assertClose,
  assertExplained,
  probabilitiesOf,
  seeded,
  times,
  topicRows,
} from '../support/library.js';

const random = seeded(1);
const NOW = 1.7e12;
const YEAR = 3.15e10;
const withFeatures = (rows, make) => rows.map((row, i) => ({ ...row, features: make(row, i) }));
const accuracy = (model, rows) => model.evaluate(rows).accuracy;

/** Each makes a row's features from a signal between 0 and 1, whose upper half is the label. */
const shapes = {
  'a vector of unlike scales': (signal) => [signal, 1e5 * random()],
  'a vector with gaps': (signal, i) => [signal, i % 7 ? NOW + YEAR * random() : null],
  'a time that one row lacks': (signal, i) => ({ time: i === 5 ? undefined : NOW + YEAR * signal }),
  'a time that one row has as 0': (signal, i) => ({ time: i === 5 ? 0 : NOW + YEAR * signal }),
  'a small change in a huge number': (signal) => ({ time: NOW + 1000 * signal }),
  'a price with one outlier': (signal, i) => ({ price: i === 5 ? 999_999 : 100 * signal }),
  'a long tail': (signal) => ({ followers: Math.exp(14 * signal) }),
  'noise with a code for unknown': (signal, i) => ({ signal, age: i % 20 ? random() : -99_999 }),
};

for (const [name, featuresOf] of Object.entries(shapes)) {
  test(`it learns from ${name}, alone and beside text`, async () => {
    for (const text of [undefined, 'the same words']) {
      const draw = (count) =>
        times(count, (i) => {
          const signal = 0.55 * (i % 2) + 0.45 * random();
          return { text, features: featuresOf(signal, i), label: i % 2 };
        });
      assertAtLeast(accuracy(await train(draw(2000)), draw(500)), 0.99);
    }
  });
}

const noisy = topicRows(600, { noise: 0.3, labels: ['food', 'music'] });

test('a feature that every row had counts as its median when missing', async () => {
  const rows = withFeatures(noisy, (_, i) => ({ year: 2020 + (i % 5) }));
  for (const options of [{}, { C: 1 }]) {
    const model = await train(rows, options);
    const expected = probabilitiesOf(model, { text: 'soup', features: { year: 2022 } });
    for (const features of [undefined, null, {}, { year: null }]) {
      assertClose(probabilitiesOf(model, { text: 'soup', features }), expected);
    }
  }
});

test('counts and flags are 0 when missing, whether or not the rows spelt their zeros', async () => {
  for (const zeros of [{}, { links: 0, urgent: 0 }]) {
    const model = await train(
      withFeatures(noisy, (_, i) => (i % 4 ? zeros : { links: 1 + (i % 3), urgent: 1 })),
    );
    const at = (features) => probabilitiesOf(model, { text: 'drum', features })[0];
    assert.equal(at({}), at({ links: 0, urgent: 0 }));
    assertAtLeast(at({ links: 2, urgent: 1 }), at({}) + 0.1);
  }
});

test('it learns from a value being missing', async () => {
  const draw = () =>
    times(300, (i) => ({
      features: i % 3 ? { amount: 20 + 50 * random() } : {},
      label: i % 3 > 0,
    }));
  const model = await train(draw());
  assert.equal(accuracy(model, draw()), 1);
  assertExplained(model, { features: { amount: 30 } });
  assert.equal(accuracy(await load(model.save({ maxBytes: model.save().length - 1 })), draw()), 1);
  assert.deepEqual((await fromWeights(model.weights())).weights(), model.weights());
});

test('a value far outside the range counts as one at its edge', async () => {
  const model = await train(withFeatures(noisy, () => ({ time: NOW + YEAR * random() })));
  const at = (time) => probabilitiesOf(model, { text: 'soup', features: { time } });
  for (const time of [NOW + 2 * YEAR, 1e30]) assertClose(at(time), at(NOW + YEAR), 0.005);
  for (const time of [0, -1e30]) assertClose(at(time), at(NOW), 0.005);
});

test('strings and booleans are categories, named with their value', async () => {
  const plans = ['free', 'pro', 'team'];
  const rows = times(120, (i) => ({
    features: { plan: plans[i % 3], paid: i % 2 === 0, seats: random() },
    label: i % 3 === 1 && i % 2 === 0,
  }));
  const model = await train(rows);
  assert.equal(accuracy(model, rows), 1);
  assert.deepEqual(Object.keys(model.weights().features).sort(), [
    'paid=false',
    'paid=true',
    'plan=free',
    'plan=pro',
    'plan=team',
    'seats',
  ]);
  const { parts } = model.explain({ features: { seats: null, plan: 'pro', paid: 'maybe' } }, true);
  assert.deepEqual(
    parts.map(({ text, weight }) => [text, Math.sign(weight)]),
    [
      ['plan=pro', 1],
      ['paid=maybe', 0],
    ],
  );
});

test('an unseen or missing category leaves the average, and not even odds', async () => {
  const rows = times(1000, (i) => ({
    text: `note ${i}`,
    features: { plan: random.pick(['free', 'pro']), paid: true },
    label: i % 10 === 0,
  }));
  const model = await train(rows);
  const at = (features) => probabilitiesOf(model, { text: 'note', features })[1];
  assertClose(
    [at({ plan: 'gold' }), at({})],
    times(2, () => at({ plan: 'pro', paid: true })),
    0.03,
  );
});

test('a continued model takes new features, and values past its range', async () => {
  const draw = (low, high) =>
    times(200, () => low + (high - low) * random()).map((size) => ({
      features: { size },
      label: size > 5,
    }));
  const base = await train(draw(0, 10));
  const added = draw(0, 30).map((row) => ({
    ...row,
    features: { ...row.features, time: NOW + YEAR * random() },
  }));
  const model = await train(added, { base });
  assertAtLeast(model.weights().transforms.size.high, 29);
  assertAtLeast(accuracy(model, draw(0, 30)), 0.97);
});

test('a date that says nothing costs little, missing or a year on', { skip }, async () => {
  const [rows, unseen] = [readSet('sst2', 'train'), readSet('sst2', 'dev')];
  const plain = accuracy(await train(rows), unseen);
  const dated = (each, start) =>
    withFeatures(each, () => ({ year: 2020 + random.below(5), time: start + YEAR * random() }));
  const model = await train(dated(rows, NOW));
  for (const each of [unseen, dated(unseen, NOW + YEAR)]) {
    assertAtLeast(accuracy(model, each), plain - 0.015);
  }
  assert.equal(model.predict('an awful, boring mess').label, 'negative');
});

test('a known number may come as a numeral, unless that is a known category', async () => {
  const rows = times(60, (i) => ({ features: { guests: i % 10 }, label: i % 10 > 4 }));
  const model = await train([
    ...rows,
    ...times(9, () => ({ features: { guests: '9' }, label: false })),
  ]);
  const answerTo = (guests) => model.predict({ features: { guests } });
  assert.deepEqual(answerTo('8'), answerTo(8));
  assert.deepEqual(answerTo('many'), answerTo(null));
  assert.deepEqual([answerTo(9).label, answerTo('9').label], [true, false]);
  const continued = await train([{ features: { guests: '7' }, label: true }], { base: model });
  assert.deepEqual(
    Object.keys(continued.weights().features),
    Object.keys(model.weights().features),
  );
});
