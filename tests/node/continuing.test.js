// A base stands for the rows that it was trained on, whatever rows are added and however.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { crossValidate, train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { readSet, skip } from '../support/data.js';
import {
  assertAtLeast,
  assertClose,
  assertExplained,
  probabilitiesOf,
  seeded,
  taggedRows,
  times,
  topicRows,
} from '../support/library.js';

const sentiment = await loadSentiment();
const accuracy = (model, rows) => model.evaluate(rows).accuracy;
const of = (rows, wanted) => rows.filter(({ label }) => label === wanted);
const everyOther = (rows, start) => rows.filter((_, i) => i % 2 === start);

async function stream(base, rows, size) {
  let model = base;
  for (let i = 0; i < rows.length; i += size) {
    model = await train(rows.slice(i, i + size), { base: model });
  }
  return model;
}

const praise = [
  'lovely',
  'superb',
  'tasty',
  'comfy',
  'handy',
  'neat',
  'fun',
  'calm',
  'warm',
  'rad',
].map((word) => ({ text: `the new place is ${word}`, label: 'positive' }));

test('a row of weight 0 changes nothing, and nor does a common factor', async () => {
  const expected = (await train(praise, { base: sentiment })).save();
  for (const rows of [
    [...praise, { text: 'awful', label: 'negative', weight: 0 }],
    [...praise, { text: 'win a prize', label: 'spam', weight: 0 }],
    praise.map((row) => ({ ...row, weight: 1000 })),
  ]) {
    assert.deepEqual((await train(rows, { base: sentiment })).save(), expected);
  }
});

test('rows of one label leave an unrelated text as it was', async () => {
  const model = await train(praise, { base: sentiment });
  const text = 'the parcel is on the desk';
  assertClose(probabilitiesOf(model, text), probabilitiesOf(sentiment, text), 0.1);
});

test('a correction holds against any conviction, and stays with its text', async () => {
  const text = 'I love this, it is excellent and wonderful';
  const model = await train([{ text, label: 'negative' }], { base: sentiment });
  assert.equal(model.predict(text).label, 'negative');
  for (const other of ['I love it', 'an excellent meal', 'what a wonderful day']) {
    assert.equal(model.predict(other).label, 'positive');
  }
});

test('tags are corrected too, and a new one is added', async () => {
  const base = await train(taggedRows(200));
  const row = { text: 'soup and bread for the zebra', labels: ['animals', 'music'] };
  const model = await train([row], { base });
  assert.deepEqual(model.predict(row).labels.sort(), row.labels);
  const unseen = taggedRows(200, { seed: 2 });
  assertAtLeast(accuracy(model, unseen), accuracy(base, unseen) - 0.03);
});

test('a text under two labels is not forced to either', async () => {
  const base = await train(topicRows(90));
  const rows = ['food', 'music'].map((label) => ({ text: 'zebra crossing', label }));
  const [food, music] = probabilitiesOf(await train(rows, { base }), 'zebra crossing');
  assertAtLeast(Math.min(food, music), 0.35);
});

test('rows that share no label with the base give their own, and profit from it', async () => {
  const base = await train(topicRows(300));
  const codes = { food: 1, music: 2, sport: 2 };
  const coded = (rows) => rows.map(({ text, label }) => ({ text, label: codes[label] }));
  const rows = coded(topicRows(6, { seed: 3 }));
  const unseen = coded(topicRows(300, { seed: 2 }));
  const model = await train(rows, { base });
  assert.deepEqual(model.labels, [1, 2]);
  assertAtLeast(accuracy(model, unseen), Math.max(0.95, accuracy(await train(rows), unseen)));
  assertExplained(model, unseen[0]);
  const { perLabel } = await crossValidate(rows, { base });
  assert.deepEqual(
    perLabel.map(({ label }) => label),
    [1, 2],
  );
});

test('many calls leave the weights of other words as they were', async () => {
  const base = await train(topicRows(300));
  const rows = times(60, (i) => ({ text: `qq${'xyz'[i % 3]}`, label: base.labels[i % 3] }));
  const model = await stream(base, rows, 1);
  const [before, after] = [base, model].map((each) => each.explain('cheese referee', 'food'));
  // The temperature, which all weights share, may have changed.
  const proportionOf = ({ parts }) => parts[1].weight / parts[0].weight;
  assertClose(proportionOf(after), proportionOf(before), 0.0015);
});

test('corrections alone do not make a model less sure', async () => {
  const base = await train(topicRows(300));
  const mistakes = times(60, (i) => ({ text: `soup cheese qq${i}z`, label: 'sport' }));
  let model = base;
  for (const row of mistakes) {
    if (model.predict(row).label !== row.label) model = await train([row], { base: model });
  }
  const [before, after] = [base, model].map((each) => each.explain('guitar', 'music').parts);
  assertClose(after, before, 0.05);
});

describe('on real texts', { skip }, () => {
  test('no mix of labels undoes the sentiment model', async () => {
    const tweets = readSet('tweeteval-sentiment', 'dev');
    const [pool, unseen] = [everyOther(tweets, 0), everyOther(tweets, 1)];
    const before = sentiment.evaluate(unseen);
    for (const [negative, positive] of [
      [50, 0],
      [50, 1],
      [50, 10],
      [25, 25],
      [1, 100],
    ]) {
      const rows = [
        ...of(pool, 'negative').slice(0, negative),
        ...of(pool, 'positive').slice(0, positive),
      ];
      const after = (await train(rows, { base: sentiment })).evaluate(unseen);
      assertAtLeast(after.accuracy, before.accuracy - 0.05);
      assertAtLeast(after.perLabel[1].recall, 0.7 * before.perLabel[1].recall);
    }

    const mistakes = pool.filter(({ text, label }) => sentiment.predict(text).label !== label);
    const corrected = await train(mistakes.slice(0, 100), { base: sentiment });
    assert.equal(accuracy(corrected, mistakes.slice(0, 100)), 1);
    assertAtLeast(accuracy(corrected, unseen), before.accuracy - 0.02);
  });

  test('rows one at a time do as well as in one call', async () => {
    const all = readSet('sms-spam', 'train');
    const base = await train(all.slice(0, 2000));
    const [added, spam] = [all.slice(2000, 2050), of(all.slice(2050), 'spam')];
    const singly = accuracy(await stream(base, added, 1), spam);
    assertAtLeast(singly, accuracy(base, spam) - 0.005);
    assertClose(singly, accuracy(await train(added, { base }), spam), 0.015);
  });

  test('probabilities stay honest over a long stream', async () => {
    for (const name of ['tweeteval-sentiment', 'hwu64']) {
      const all = readSet(name, 'train');
      const rows = times(600, (i) => all[(i * 7919) % all.length]);
      const model = await stream(await train(rows.slice(0, 40)), rows.slice(40), 10);
      const [streamed, whole] = [model, await train(rows)].map(
        (each) => each.evaluate(readSet(name, 'dev')).calibrationError,
      );
      assertAtLeast(whole + 0.05, streamed);
    }
  });

  test('a new intent is learnt nearly as by retraining', async () => {
    const [all, dev] = [readSet('clinc150', 'train'), readSet('clinc150', 'dev')];
    const intents = [...new Set(all.map(({ label }) => label))].filter((_, i) => i % 9 === 4);
    const rowsOf = (intent) => of(all, intent).filter((_, i) => i % 10 === 0);
    const whole = await train(intents.flatMap(rowsOf));
    let gap = 0;
    for (const added of intents) {
      const others = intents.filter((intent) => intent !== added);
      const base = await train(others.flatMap(rowsOf));
      const model = await train(rowsOf(added), { base });
      gap += (accuracy(whole, of(dev, added)) - accuracy(model, of(dev, added))) / intents.length;
      const old = dev.filter(({ label }) => others.includes(label));
      assertAtLeast(accuracy(model, old), accuracy(whole, old) - 0.04);
    }
    assertAtLeast(0.1, gap);
  });

  test('stars are learnt from the sentiment model', async () => {
    const reviews = readSet('cebab', 'dev').filter(({ label }) => label !== 'neutral');
    const stars = reviews.map(({ text, label }) => ({ text, label: label === 'positive' ? 5 : 1 }));
    const model = await train(
      stars.slice(0, 300).filter((_, i) => i % 3 === 0),
      { base: sentiment },
    );
    assert.deepEqual(model.labels, [1, 5]);
    assertAtLeast(accuracy(model, stars.slice(300)), 0.9);
  });
});

describe('wild values of a feature spoil neither the labels nor the confidence', () => {
  for (const [values, others] of [
    [[1e9, -1e9, 999], 50],
    [[1e9, -1e9, 999], 20],
    [[1e9], 5],
    [[1e9], 0],
  ]) {
    test(`${values.length} beside ${others} other rows`, async () => {
      const random = seeded(1);
      const rowsOf = (count) =>
        times(count, () => {
          const x = random();
          return { text: `w${random.below(20)}`, features: { x }, label: x > 0.5 };
        });
      const base = await train(rowsOf(200));
      const wild = values.map((x) => ({ text: 'odd', features: { x }, label: x < 0 }));
      const model = await train([...wild, ...rowsOf(others)], { base });
      const unseen = rowsOf(500);
      assertAtLeast(model.evaluate(unseen).accuracy, 0.95);
      assert.ok(model.evaluate(unseen).logLoss < base.evaluate(unseen).logLoss + 0.03);
    });
  }
});

test('one row against a feature does not turn the rows that share its text', async () => {
  const random = seeded(1);
  const rowsOf = (count) =>
    times(count, () => {
      const amount = 1000 * random();
      const text = `order ${random.pick(['shoes', 'book', 'phone'])}`;
      return { text, features: { amount }, label: amount > 500 };
    });
  const base = await train(rowsOf(200));
  const against = (text) => ({ text, features: { amount: 950 }, label: false });
  const model = await train([against('order shoes')], { base });
  assertAtLeast(model.evaluate(rowsOf(500)).accuracy, 0.95);
  const rare = against('order a piano for the school');
  assert.equal((await train([rare], { base })).predict(rare).label, false);
});

test('an idle feature does not keep a common text from being corrected', async () => {
  const random = seeded(1);
  const withAge = (row) => ({ ...row, features: { age: 20 + random.below(50) } });
  const rows = topicRows(600).map(withAge);
  const common = times(60, () => withAge({ text: 'cancel my order', label: rows[0].label }));
  const base = await train([...rows, ...common]);
  const correction = withAge({ text: 'cancel my order', label: rows[1].label });
  assert.equal((await train([correction], { base })).predict(correction).label, rows[1].label);
});

test('idle features that are new to a base do no harm', { skip }, async () => {
  const random = seeded(1);
  const rows = readSet('sst2', 'train')
    .map((row) => ({
      ...row,
      features: { age: 20 + random.below(50), plan: random.pick(['free', 'pro']) },
      place: random(),
    }))
    .sort((a, b) => a.place - b.place);
  const base = await train(rows.slice(0, 1000).map(({ text, label }) => ({ text, label })));
  const unseen = rows.slice(-2000);
  for (const count of [1, 2, 5, 20]) {
    const model = await train(rows.slice(1000, 1000 + count), { base });
    assertAtLeast(model.evaluate(unseen).accuracy, base.evaluate(unseen).accuracy - 0.02);
  }
});
