// Learning from a few rows with word vectors.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, load, train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import vectors from 'textlogit/vectors/en';
import spanish from 'textlogit/vectors/es';
import { readSet, skip } from '../support/data.js';
import {
  assertAtLeast,
  assertExplained,
  assertRefused,
  assertRoundTrip,
  runModule,
  seeded,
  times,
  topicRows,
} from '../support/library.js';

const rowsOf = (textsByLabel) =>
  Object.entries(textsByLabel).flatMap(([label, texts]) => texts.map((text) => ({ text, label })));
const labelsOf = (model, texts) => texts.map((text) => model.predict(text).label);

/** The names say nothing, and the new texts share no word of substance with a row. */
const rows = rowsOf({
  a: ['my card was declined', 'I was charged twice', 'please refund the payment'],
  b: ['the app crashes on start', 'export is broken', 'the screen freezes'],
  c: ['the parcel never arrived', 'when will you ship it', 'the courier lost my box'],
});
const unseen = ['wrong amount on the invoice', 'software bug', 'package delivery'];

test('words that are in no row count, where without vectors they do not', async () => {
  const model = await train(rows, { vectors });
  assert.deepEqual(labelsOf(model, unseen), ['a', 'b', 'c']);
  assert.equal(model.predict('invoice').coverage, 1);
  assert.ok(model.explain('invoice', 'a').parts[0].weight > 0.5);
  assert.ok(model.weights().wordVectors.invoice[0] > 0);
  assert.equal((await train(rows)).predict('invoice').coverage, 0);
});

test('a fresh model answers as its file does, whatever it has met and whichever tables follow', async () => {
  const model = await train(rows, { vectors });
  const words = Object.keys((await train(rows, { vectors })).weights().wordVectors);
  const random = seeded(4);
  const word = () => words[Math.floor(random() * words.length)];
  const texts = times(2000, () => `${word()} ${word()}${word()} of the ${word()}'s`);
  const early = model.predictBatch(texts.slice(0, 1000));
  // This takes the English table's place in the engine.
  await train(rows, { vectors: spanish });
  const answers = [...early, ...model.predictBatch(texts.slice(1000))];
  const loaded = await load(model.save());
  assert.deepEqual(answers, loaded.predictBatch(texts));
  assert.deepEqual(model.explain(texts[0]), loaded.explain(texts[0]));
  assert.deepEqual(model.topFeatures('a'), loaded.topFeatures('a'));
  assert.deepEqual(model.save({ maxBytes: 30_000 }), loaded.save({ maxBytes: 30_000 }));
});

test('a word that no table has counts by the words in it', async () => {
  const model = await train(rows, { vectors });
  assert.deepEqual(labelsOf(model, ["invoice's", 'softwareish', 'megapackage']), ['a', 'b', 'c']);
});

test("labels' names are evidence, however they are joined", async () => {
  const labels = ['footballMatch', 'stock_market', 'cooking.recipes', 'PCHardware'];
  const model = await train(
    labels.map((label) => ({ text: 'hello', label })),
    { vectors },
  );
  const texts = ['the striker scored', 'shares and bonds', 'bake the dough', 'a faster cpu'];
  assert.deepEqual(labelsOf(model, texts), labels);
});

test('names alone teach sentiment', async () => {
  const labels = ['negative', 'neutral', 'positive'];
  const model = await train(
    labels.map((label) => ({ text: label, label })),
    { vectors },
  );
  const texts = ['what a dreadful mess', 'the meeting is on tuesday', 'a wonderful evening'];
  assert.deepEqual(labelsOf(model, texts), labels);
});

test('the file stands alone, and every explanation sums to its logit', async () => {
  const random = seeded(1);
  const words = [...rows.map((row) => row.text), ...unseen, 'how much Café 12.5 好 xqzzy']
    .join(' ')
    .split(' ');
  const texts = times(30, (i) => times(i, () => random.pick(words)).join(' '));
  for (const options of [{}, { negation: true, wordNgrams: [1, 3] }, { charNgrams: false }]) {
    const model = await train(rows, { vectors, ...options });
    for (const text of texts) assertExplained(model, text);
    await assertRoundTrip(model, texts);
  }
  const printed = await runModule(`
    import { train } from 'textlogit';
    import { load } from 'textlogit/predict';
    import vectors from 'textlogit/vectors/en';
    const file = (await train(${JSON.stringify(rows)}, { vectors })).save();
    console.log((await load(file)).predict('software bug').label);`);
  assert.equal(printed.trim(), 'b');
});

test('four labels take under 250 KB, and still know new words in 60', async () => {
  const model = await train([...rows, { text: 'reset my password', label: 'd' }], { vectors });
  assert.ok(model.save().length <= 250_000);
  const small = model.save({ maxBytes: 60_000 });
  assert.ok(small.length <= 60_000);
  assert.deepEqual(labelsOf(await load(small), unseen), ['a', 'b', 'c']);
});

test('the same rows give the same file, and a table named twice counts once', async () => {
  const files = [vectors, [vectors, vectors]].map(async (v) =>
    (await train(rows, { vectors: v })).save(),
  );
  assert.deepEqual(await files[0], await files[1]);
  assert.deepEqual((await train(rows, { vectors: [] })).save(), (await train(rows)).save());
});

for (const options of [
  { classWeight: 'balanced' },
  { C: 10 },
  { C: 50, l1Ratio: 0.2 },
  { wordNgrams: false, charNgrams: false },
  { stopWords: true, tokenizer: 'tweet' },
  { gradientDescent: { learningRate: 1 } },
]) {
  test(`vectors work with ${JSON.stringify(options)}`, async () => {
    assert.deepEqual(labelsOf(await train(rows, { vectors, ...options }), unseen), ['a', 'b', 'c']);
  });
}

test('vectors work with weights, features and several labels a row', async () => {
  const doubtful = [...rows, { text: rows[0].text, label: 'b', weight: 0.01 }];
  assert.equal((await train(doubtful, { vectors })).predict(rows[0].text).label, 'a');

  const planned = rows.map((row) => ({ ...row, features: { plan: row.label, age: 30 } }));
  const withFeatures = await train(planned, { vectors });
  assert.deepEqual(labelsOf(withFeatures, unseen), ['a', 'b', 'c']);
  assert.equal(withFeatures.predict({ text: 'hi', features: { plan: 'c' } }).label, 'c');

  const tagged = await train(
    rows.map(({ text, label }) => ({ text, labels: [label] })),
    { vectors },
  );
  assert.deepEqual(
    unseen.map((text) => tagged.rank(text)[0].label),
    ['a', 'b', 'c'],
  );
});

test('a model with vectors can be continued, with them or without', async () => {
  const base = await train(rows, { vectors });
  const added = rowsOf({ account: ['reset my password', 'I cannot log in', 'change my email'] });
  const withThem = await train(added, { base, vectors });
  const texts = ['refund my money', 'the app keeps crashing', unseen[2], 'forgot username'];
  assert.deepEqual(labelsOf(withThem, texts), ['a', 'b', 'c', 'account']);
  assertExplained(withThem, 'forgot how much the invoice was');
  assert.ok(withThem.save().length <= 250_000);
  assert.deepEqual(labelsOf(await train(added, { base }), unseen.slice(2)), ['c']);
});

test('a model without vectors can be continued with them', async () => {
  const base = await loadSentiment();
  const model = await train(rows, { base, vectors });
  const { wordVectors } = model.weights();
  for (const [place, word] of ['invoice', 'software', 'package'].entries()) {
    assert.equal(wordVectors[word][place], Math.max(...wordVectors[word]), word);
    assertAtLeast(wordVectors[word][place], 1);
  }
  const texts = rows.map(({ text }) => text);
  assert.deepEqual(
    labelsOf(model, texts),
    rows.map(({ label }) => label),
  );
  const corrected = await train([{ text: 'this slaps', label: 'positive' }], { base, vectors });
  assert.deepEqual(labelsOf(corrected, ['this slaps', 'I hate it']), ['positive', 'negative']);
});

test('vectors cost nothing where the words mean nothing', async () => {
  const coded = (count, seed) =>
    topicRows(count, { seed, noise: 0.2 }).map(({ text, label }) => ({
      text: text.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xda0)),
      label,
    }));
  const [learnt, tested] = [coded(600, 1), coded(600, 2)];
  const rightOf = (model) =>
    tested.filter((row) => model.predict(row.text).label === row.label).length;
  assertAtLeast(rightOf(await train(learnt, { vectors })), rightOf(await train(learnt)) - 6);
});

const offTopic = ['who won the world cup', 'a recipe for lentil soup', '', 'xqzzy', 'สวัสดี'];

for (const [title, options] of [
  ['', {}],
  [', with balanced classes', { classWeight: 'balanced' }],
]) {
  test(`fallbackLabel takes the text that is like no row${title}`, async () => {
    const model = await train(rows, { vectors, fallbackLabel: 'other', ...options });
    assert.deepEqual(model.labels, ['a', 'b', 'c', 'other']);
    assert.deepEqual(labelsOf(model, offTopic), Array(offTopic.length).fill('other'));
    assert.deepEqual(labelsOf(model, ['refund my money', 'it keeps crashing']), ['a', 'b']);
  });
}

test('fallbackLabel needs only one other label, and rows may have it too', async () => {
  const one = await train(rows.slice(0, 3), { vectors, fallbackLabel: false });
  assert.deepEqual(labelsOf(one, ['refund my money', offTopic[1]]), ['a', false]);
  const two = await train([rows[0], rows[3]], { vectors, fallbackLabel: 'other' });
  assert.deepEqual(labelsOf(two, ['card declined', 'app crash', offTopic[0]]), ['a', 'b', 'other']);
  const given = await train(rows, { vectors, fallbackLabel: 'c' });
  assert.deepEqual(labelsOf(given, [unseen[2], offTopic[1], rows[0].text]), ['c', 'c', 'a']);
  await assertRefused(() => train(rows.slice(0, 3), { vectors, fallbackLabel: 'a' }), 'ONE_LABEL');
});

test('the fewer the rows, the less readily the fallback takes a text', async () => {
  const six = rowsOf({
    billing: ['my card was declined', 'I was charged twice'],
    bug: ['the app crashes on start', 'export is broken'],
    delivery: ['the parcel never arrived', 'when will you ship it'],
  });
  const texts = [
    'I need a refund on my bill',
    'the software is crashing',
    'my package was not delivered',
  ];
  const names = ['billing', 'bug', 'delivery'];
  for (const given of [six, names.map((label) => ({ text: label, label }))]) {
    const model = await train(given, { vectors, fallbackLabel: 'other' });
    assert.deepEqual(labelsOf(model, texts), names);
    assert.deepEqual(labelsOf(model, offTopic), Array(offTopic.length).fill('other'));
  }
});

test('fallbackLabel can be added to a base', async () => {
  const base = await train(rows, { vectors });
  const model = await train(rows, { base, vectors, fallbackLabel: 'other' });
  assert.deepEqual(labelsOf(model, [rows[0].text, offTopic[1]]), ['a', 'other']);
});

test('crossValidate judges the given rows alone, and sees the gain', async () => {
  const report = await crossValidate(rows, { vectors, folds: 3 });
  assert.equal(
    report.confusion.flat().reduce((sum, count) => sum + count),
    rows.length,
  );
  assertAtLeast(report.accuracy, (await crossValidate(rows, { folds: 3 })).accuracy + 0.2);
  const withFallback = await crossValidate(rows, { vectors, folds: 3, fallbackLabel: 'other' });
  assert.deepEqual(
    withFallback.perLabel.map(({ label }) => label),
    ['a', 'b', 'c', 'other'],
  );
});

test('bad options are refused by name', async () => {
  const classic = await train(rows, { preset: 'classic' });
  for (const [options, message] of [
    [{ vectors: 'en' }, /textlogit\/vectors\/LANG/],
    [{ vectors: [vectors, null] }, /textlogit\/vectors\/LANG/],
    [{ vectors, naiveBayes: true }, /vectors cannot be used with naiveBayes/],
    [{ vectors, stem: true }, /vectors cannot be used with stem/],
    [{ vectors, base: classic }, /vectors cannot be used with a base model that/],
    [{ fallbackLabel: 'other' }, /fallbackLabel needs vectors/],
    [{ vectors, fallbackLabel: null }, /fallbackLabel/],
  ]) {
    await assertRefused(() => train(rows, options), 'BAD_OPTION', message);
  }
});

test('a table is decoded once, when first used, and a damaged one is refused', async () => {
  let reads = 0;
  const counted = { ...vectors, base64: () => (reads++, vectors.base64()) };
  await Promise.all([train(rows, { vectors: counted }), crossValidate(rows, { vectors: counted })]);
  assert.equal(reads, 1);
  const cut = { ...vectors, base64: () => vectors.base64().slice(0, 4000) };
  await assertRefused(() => train(rows, { vectors: cut }), 'DAMAGED_VECTORS', /checksum/);
});

test(
  'three rows of each of 64 intents beat n-grams by far, with honest odds',
  { skip },
  async () => {
    const [all, dev] = [readSet('hwu64', 'train'), readSet('hwu64', 'dev')];
    const draws = times(3, () => []);
    const seen = new Map();
    for (const row of all) {
      seen.set(row.label, (seen.get(row.label) ?? -1) + 1);
      draws[Math.floor(seen.get(row.label) / 3)]?.push(row);
    }
    let gain = 0;
    for (const few of draws) {
      const report = (await train(few, { vectors })).evaluate(dev);
      gain += (report.accuracy - (await train(few)).evaluate(dev).accuracy) / draws.length;
      assert.ok(report.calibrationError < 0.08, String(report.calibrationError));
    }
    assertAtLeast(gain, 0.15);
  },
);

test('a name that denies another stands for everything else, whatever the tone', async () => {
  for (const denial of ['not music', 'not_music', 'NoMusic', 'non-music', 'music değil']) {
    const names = ['music', denial].map((label) => ({ text: label, label }));
    const model = await train(names, { vectors });
    const others = ['I love my new kettle', 'I hate my new kettle', 'the tax is due in March'];
    assert.deepEqual(labelsOf(model, others), [denial, denial, denial]);
    assert.deepEqual(labelsOf(model, ['great songs', 'not a good album']), ['music', 'music']);
  }
});

test('a denial is found however it is written, and only at the start of a word', async () => {
  const standsForTheRest = async (...labels) => {
    const model = await train(
      labels.map((label) => ({ text: label, label })),
      { vectors },
    );
    const others = ['I love my new ladder', 'I hate my new ladder', 'the tax is due in March'];
    return labelsOf(model, others).every((label) => label === labels[1]);
  };
  for (const names of [
    ['mp3', 'NotMp3'],
    ['café', 'NotCafé'],
    ['web2.0', 'not web2.0'],
    ['is_music', 'is_not_music'],
    ['sport', 'pas sport'],
  ]) {
    assert.ok(await standsForTheRest(...names), names[1]);
  }
  assert.ok(!(await standsForTheRest('sport', 'passport')));
});

test('a text that says a denial gets its label, with rows or without', async () => {
  for (const denial of ['not_interested', 'Not interested', 'NotInterested']) {
    const rows = [
      { text: 'Sounds great, tell me more', label: 'interested' },
      { text: 'Can we book a demo?', label: 'interested' },
      { text: 'Not interested', label: denial },
      { text: 'We already have a vendor', label: denial },
    ];
    const names = ['interested', denial].map((label) => ({ text: label, label }));
    for (const given of [rows, names]) {
      const model = await train(given, { vectors });
      const texts = ['Not interested', 'Sorry, we are not interested', 'We are interested'];
      assert.deepEqual(labelsOf(model, texts), [denial, denial, 'interested']);
    }
  }
});

test('the common words of a longer denial do not speak for it', async () => {
  for (const [name, denial, text] of [
    ['is_music', 'is_not_music', 'the guitar album is not out yet'],
    ['a complaint', 'not a complaint', 'I want to complain, this is not a good service'],
  ]) {
    const model = await train(rowsOf({ [name]: [name], [denial]: [denial] }), { vectors });
    assert.equal(model.predict(text).label, name);
  }
});

test('a name that starts with a negator and denies no other keeps its meaning', async () => {
  const names = ['not delivered', 'no signal'].map((label) => ({ text: label, label }));
  const model = await train(names, { vectors });
  assert.deepEqual(labelsOf(model, ['late delivery', 'weak antenna']), model.labels.toReversed());
});

test('vectors do no harm to a rare label, or to hundreds of long texts', { skip }, async () => {
  for (const [name, count] of [
    ['sms-spam', 60],
    ['20newsgroups', 480],
  ]) {
    const random = seeded(1);
    const all = readSet(name, 'train')
      .map((row) => ({ row, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ row }) => row);
    const accuracy = async (options) =>
      (await train(all.slice(0, count), options)).evaluate(all.slice(-1000)).accuracy;
    assertAtLeast(await accuracy({ vectors }), (await accuracy()) - 0.01);
  }
});

test('cross-validation learns from the rows that are just names, and does not judge them', async () => {
  const names = rowsOf({ card_payment: ['Card payment'], bug: ['bug'], travel: ['travel'] });
  const others = rowsOf({
    card_payment: ['my visa was charged twice', 'book me a flight to Rome'],
    bug: ['the app crashes with an error'],
  });
  const report = await crossValidate([...names, ...others], { vectors });
  assert.equal(report.rows, 3);
  const { row, predicted } = report.mistakes[0];
  assert.deepEqual([row, predicted], [4, 'travel']);
  assert.equal((await crossValidate([...names, ...others])).rows, 6);
  assert.equal((await crossValidate([...names, names[1], ...others], { vectors })).rows, 5);
  await assertRefused(() => crossValidate(names, { vectors }), 'NO_EXAMPLES', /names/);
});
