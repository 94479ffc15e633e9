// A program that imports `textlogit` never starts the small engine, so these run in new processes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { runModule, taggedRows, topicRows } from '../support/library.js';

/** Calls every method of a model. It is also run from its source, so it may use no import. */
function useAll(model, rows) {
  const texts = rows.map(({ text }) => text);
  const results = {
    methods: Object.getOwnPropertyNames(Object.getPrototypeOf(model)),
    predict: model.predict(texts[0]),
    predictBatch: model.predictBatch(texts),
    rank: model.rank(texts[1]),
    explain: model.explain(texts[2]),
    evaluate: model.evaluate(rows),
    topFeatures: model.topFeatures(model.labels[0]),
    weights: model.weights(),
    save: [...model.save({ maxBytes: model.save().length >> 1 })],
  };
  model.dispose();
  return JSON.stringify(results);
}

for (const [kind, rows] of [
  ['single-label', topicRows(60, { noise: 0.2 })],
  ['multi-label', taggedRows(60)],
]) {
  test(`a ${kind} model does the same on either engine`, async () => {
    const model = await train(rows);
    const output = await runModule(`
      import { load } from 'textlogit/predict';
      const file = Buffer.from('${Buffer.from(model.save()).toString('base64')}', 'base64');
      console.log((${useAll})(await load(file), ${JSON.stringify(rows)}));
    `);
    assert.equal(output.trim(), useAll(model, rows));
  });
}

const countingCompiles = `
  const sizes = [];
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => (sizes.push(bytes.length), compile(bytes));
  const rows = [{ text: 'this slaps', label: 'positive' }];
`;

test('a model on the small engine serves as a base', async () => {
  const output = await runModule(`${countingCompiles}
    const base = await (await import('textlogit/sentiment')).loadSentiment();
    const model = await (await import('textlogit')).train(rows, { base });
    console.log(JSON.stringify([sizes, model.predict('this slaps')]));
  `);
  const [[small, full], prediction] = JSON.parse(output);
  assert.ok(small < full);
  const base = await loadSentiment();
  const model = await train([{ text: 'this slaps', label: 'positive' }], { base });
  assert.deepEqual(prediction, model.predict('this slaps'));
});

test('a program that imports every entry compiles one engine', async () => {
  const output = await runModule(`${countingCompiles}
    import { load } from 'textlogit/predict';
    import { loadSentiment } from 'textlogit/sentiment';
    import { train } from 'textlogit';
    await load((await train(rows, { base: await loadSentiment() })).save());
    console.log(sizes.length);
  `);
  assert.equal(Number(output), 1);
});

test('an instance that cannot start is an error, and the next try works', async () => {
  const output = await runModule(`
    import { loadSentiment } from 'textlogit/sentiment';
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async () => { throw new RangeError('no room'); };
    const { code } = await loadSentiment().catch((error) => error);
    WebAssembly.instantiate = instantiate;
    console.log(code, (await loadSentiment()).predict('I love it').label);
  `);
  assert.equal(output, 'OUT_OF_MEMORY positive\n');
});
