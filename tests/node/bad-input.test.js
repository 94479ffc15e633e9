import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { crossValidate, load, train } from 'textlogit';
import { assertRefused, times } from '../support/library.js';
import { examples } from '../support/tickets.js';

const model = await train(examples);
const before = model.predictBatch(examples);

afterEach(async () => {
  assert.deepEqual(model.predictBatch(examples), before);
  assert.deepEqual((await train(examples)).save(), model.save());
});

const badRows = [
  [null, /a row to be an object.*got null/],
  [undefined, /got undefined/],
  [['text', 'label'], /a row to be an object/],
  [Promise.resolve(), /await it first/],
  [{ text: 'a' }, /the label to be a string.*got undefined/],
  [{ text: 'a', label: null }, /the label.*got null/],
  [{ text: 'a', label: NaN }, /the label.*got NaN/],
  [{ text: 'a', label: 1n }, /the label.*got 1n/],
  [{ text: 'a', label: ['x'] }, /the label.*got \["x"\]/],
  [{ text: 5, label: 'x' }, /text to be a string, but got 5/],
  [{ text: null, label: 'x' }, /text to be a string, but got null/],
  [{ body: 'a', label: 'x' }, /a text or features.*"body"/],
  [{ text: 'a', labels: ['x'] }, /cannot be mixed/],
  [{ text: 'a', label: 'x', labels: ['x'] }, /both label and labels/],
  [{ text: 'a', label: 'x', weight: -1 }, /weight.*got -1/],
  [{ text: 'a', label: 'x', weight: '2' }, /weight.*got "2"/],
  [{ text: 'a', label: 'x', weight: Infinity }, /weight.*got Infinity/],
  [{ features: { size: NaN }, label: 'x' }, /the feature "size".*got NaN/],
  [{ features: { size: 1e31 }, label: 'x' }, /the feature "size".*got 1e\+31/],
  [{ features: { size: [1] }, label: 'x' }, /the feature "size".*got \[1\]/],
  [{ features: new Map(), label: 'x' }, /features to be an object.*Map/],
  [{ features: [1], label: 'x' }, /a vector must be in every training row/],
];

for (const [name, read] of Object.entries({
  train,
  crossValidate,
  evaluate: (rows) => model.evaluate(rows),
})) {
  test(`${name} names a bad row and its fault`, async () => {
    for (const [row, message] of badRows) {
      await assertRefused(() => read([...examples, row]), 'BAD_EXAMPLE', message, 12);
    }
  });

  test(`${name} refuses no rows, and what is not a list of rows`, async () => {
    await assertRefused(() => read([]), 'NO_EXAMPLES', /no rows/);
    for (const rows of [undefined, 'train.csv', examples[0]]) {
      await assertRefused(() => read(rows), 'BAD_ARGUMENT', /the examples/);
    }
  });
}

test('training needs two labels with weight', async () => {
  const [billing, bug] = examples;
  const weightless = { ...bug, weight: 0 };
  await assertRefused(() => train([billing, billing]), 'ONE_LABEL', /only one: "billing"/);
  await assertRefused(() => train([billing, weightless]), 'ONE_LABEL', /only one: "billing"/);
  await assertRefused(() => train([weightless]), 'NO_EXAMPLES', /weight 0/);
  await assertRefused(() => train([{ text: 'a', labels: [] }]), 'ONE_LABEL', /empty/);
});

test('a bad option is named', async () => {
  for (const [options, message] of [
    [null, /the options of train to be an object/],
    [{ epochs: 5 }, /Unknown option "epochs".*gradientDescent/],
    [{ constructor: 1 }, /Unknown option "constructor"/],
    [{ folds: 3 }, /Unknown option "folds"/],
    [{ preset: 'fast' }, /preset to be "classic"/],
    [{ base: model.save() }, /base to be a model/],
    [{ base: Promise.resolve(model) }, /await it first/],
    [{ tokenizer: 'words' }, /"unicode" or "tweet"/],
    [{ stopWords: 'english' }, /stopWords/],
    [{ negation: [1] }, /negation/],
    [{ stem: 1 }, /stem/],
    [{ wordNgrams: 2 }, /wordNgrams/],
    [{ wordNgrams: [2, 1] }, /wordNgrams.*got \[2, 1\]/],
    [{ charNgrams: [1, 9] }, /charNgrams/],
    [{ wordNgrams: false, charNgrams: false }, /nothing to learn from/],
    [{ lexicons: ['good'] }, /lexicons/],
    [{ lexicons: { nice: 'good' } }, /the lexicon "nice"/],
    [{ lexicons: { nice: { good: NaN } } }, /"good" in the lexicon "nice"/],
    [{ lexicons: { nice: ['word '.repeat(17)] } }, /more than 16 tokens/],
    [{ C: 0 }, /option C/],
    [{ C: NaN }, /option C/],
    [{ l1Ratio: 2 }, /l1Ratio/],
    [{ classWeight: { bug: 2 } }, /"balanced"/],
    [{ gradientDescent: {} }, /learningRate/],
    [{ gradientDescent: { learningRate: 1, batchSize: 0.5 } }, /batchSize/],
    [{ gradientDescent: { learningRate: 1, rate: 1 } }, /Unknown option "rate"/],
    [{ naiveBayes: { alpha: 0 } }, /alpha/],
    [{ onProgress: true }, /onProgress/],
    [{ signal: new AbortController() }, /an AbortSignal/],
  ]) {
    await assertRefused(() => train(examples, options), 'BAD_OPTION', message);
  }
  await assertRefused(() => crossValidate(examples, { folds: 1 }), 'BAD_OPTION', /folds/);
  await assertRefused(() => crossValidate(examples, { seed: -1 }), 'BAD_OPTION', /seed/);
});

test('an option that is undefined is absent', async () => {
  const options = { C: undefined, base: undefined, wordNgrams: undefined };
  assert.deepEqual((await train(examples, options)).save(), model.save());
});

test('a bad input is named, and so is its place in a batch', async () => {
  for (const input of [undefined, null, 5, ['a'], {}, { text: 5 }, { features: { a: NaN } }]) {
    for (const method of ['predict', 'rank', 'explain']) {
      await assertRefused(() => model[method](input), 'BAD_INPUT');
    }
    await assertRefused(() => model.predictBatch(['a', 'b', input]), 'BAD_INPUT', /^Row 2/, 2);
  }
});

test("the other arguments of a model's methods are checked", async () => {
  for (const [action, code, message] of [
    [() => model.predict('a', { threshold: 50 }), 'BAD_OPTION', /from 0 to 1, but got 50/],
    [() => model.predict('a', 0.5), 'BAD_OPTION', /an object/],
    [() => model.predictBatch(['a'], { k: 2 }), 'BAD_OPTION', /Unknown option "k"/],
    [() => model.predictBatch('one text'), 'BAD_ARGUMENT', /an array/],
    [() => model.rank('a', -1), 'BAD_ARGUMENT', /k to be a whole number/],
    [() => model.explain('a', 'Bug'), 'BAD_ARGUMENT', /"billing", "bug", "feature".*"Bug"/],
    [() => model.topFeatures(), 'BAD_ARGUMENT', /the label/],
    [() => model.topFeatures('bug', 1.5), 'BAD_ARGUMENT', /n to be a whole number/],
    [() => model.save('out.model'), 'BAD_OPTION', /an object/],
    [() => model.save({ maxBytes: '200kb' }), 'BAD_OPTION', /maxBytes/],
  ]) {
    await assertRefused(action, code, message);
  }
});

test('a disposed model refuses everything but dispose', async () => {
  for (const dispose of ['dispose', Symbol.dispose]) {
    const gone = await load(model.save());
    gone[dispose]();
    gone[dispose]();
    for (const action of [
      () => gone.predict('a'),
      () => gone.predictBatch([]),
      () => gone.rank('a'),
      () => gone.explain('a', 'bug'),
      () => gone.evaluate(examples),
      () => gone.topFeatures('bug'),
      () => gone.weights(),
      () => gone.save(),
      () => train(examples, { base: gone }),
    ]) {
      await assertRefused(action, 'DISPOSED', /disposed/);
    }
  }
});

test('a model that is disposed of in the middle of a batch refuses the rest', async () => {
  const gone = await load(model.save());
  function* texts() {
    yield 'a';
    gone.dispose();
  }
  await assertRefused(() => gone.predictBatch(texts()), 'DISPOSED');
});

test('a text may have 10,000,000 characters', async () => {
  const longest = 'crashes'.padEnd(10_000_000);
  const text = `${longest}!`;
  const refusal = ['LIMIT_EXCEEDED', /10,000,000 characters/];
  assert.equal(model.predict(longest).label, 'bug');
  await assertRefused(() => model.predict(text), ...refusal);
  await assertRefused(() => model.predictBatch(['a', text]), ...refusal, 1);
  await assertRefused(() => train([{ text, label: 1 }]), ...refusal, 0);
});

test('there may be 5,000 labels, and 250,000,000 rows × labels', async () => {
  const withLabels = (count, labels) => times(count, (i) => ({ text: '', label: i % labels }));
  await assertRefused(() => train(withLabels(6000, 6000)), 'LIMIT_EXCEEDED', /5,000 labels/, 5000);
  await assertRefused(() => train(withLabels(60_000, 5000)), 'LIMIT_EXCEEDED', /rows × l/, 50_000);
});

test('an endless iterator is refused after 10,000,000 rows', async () => {
  const next = { value: { text: '', label: 1 }, done: false };
  const endless = { [Symbol.iterator]: () => ({ next: () => next }) };
  await assertRefused(() => train(endless), 'LIMIT_EXCEEDED', /10,000,000 rows/, 10_000_000);
});
