import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, train } from 'textlogit';
import {
  assertAtLeast,
  assertExplained,
  assertRefused,
  assertRoundTrip,
  runModule,
  topicRows,
  topics,
} from '../support/library.js';
import { kinds } from '../support/models.js';

function smallestSizeOf(model) {
  try {
    model.save({ maxBytes: 0 });
  } catch (error) {
    return error.smallestBytes;
  }
}

for (const { name, model, rows } of kinds) {
  test(`${name}: a reloaded model gives identical scores`, () => assertRoundTrip(model, rows));

  test(`${name}: an impossible size is an error that gives the smallest possible`, async () => {
    const smallest = smallestSizeOf(model);
    const tooSmall = () => model.save({ maxBytes: smallest - 1 });
    await assertRefused(tooSmall, 'SIZE_TOO_SMALL', new RegExp(`is ${smallest} bytes`));
  });

  test(`${name}: every size from the smallest up is met, and the model is unchanged`, async () => {
    const whole = model.save();
    const before = model.predictBatch(rows);
    const smallest = smallestSizeOf(model);
    for (const share of [0, 0.1, 0.5, 0.9]) {
      const maxBytes = Math.floor(smallest + share * (whole.length - smallest));
      const file = model.save({ maxBytes });
      assertAtLeast(maxBytes, file.length);
      const small = await load(file);
      assert.deepEqual(small.labels, model.labels);
      assertExplained(small, rows[1]);
      if (share >= 0.5)
        assertAtLeast(small.evaluate(rows).accuracy, model.evaluate(rows).accuracy - 0.05);
    }
    assert.deepEqual(model.save({ maxBytes: whole.length }), whole);
    assert.deepEqual(model.predictBatch(rows), before);
  });
}

test('a tenth of the size keeps the words that matter', async () => {
  const model = await train(topicRows(1500, { noise: 0.1 }));
  const small = await load(model.save({ maxBytes: Math.floor(model.save().length / 10) }));
  assertAtLeast(small.evaluate(topicRows(300, { seed: 2 })).accuracy, 0.98);
});

test("the bytes that go in and come out are the caller's own", async () => {
  const [{ model }] = kinds;
  const file = model.save();
  const loading = load(file);
  file.fill(0);
  const loaded = await loading;
  loaded.save().fill(0);
  assert.deepEqual(loaded.save(), model.save());
  await load(model.save());
});

test('unusual options reach a new process through the file alone', async () => {
  const model = await train(topicRows(30), {
    tokenizer: 'tweet',
    stopWords: ['soup'],
    stem: true,
    negation: ['nicht'],
    contrast: ['aber'],
    wordNgrams: [2, 3],
    charNgrams: [1, 2],
    lexicons: topics,
  });
  const text = 'RT @ann: soup, guitars aber nicht #tennis coaches :-)';
  const printed = await runModule(`
    import { load } from 'textlogit';
    const model = await load(Buffer.from('${Buffer.from(model.save()).toString('base64')}', 'base64'));
    console.log(JSON.stringify(model.rank(${JSON.stringify(text)})));
  `);
  assert.deepEqual(JSON.parse(printed), model.rank(text));
});

test('metadata is kept through saving, pruning and continuing', async () => {
  const metadata = { columns: ['subject', 'Größe 😀'], trained: { rows: 60 } };
  const model = await train(topicRows(60), { metadata });
  const pruned = await load(model.save({ maxBytes: 600 }));
  const continued = await train(topicRows(3), { base: pruned });
  for (const each of [model, pruned, continued]) assert.deepEqual(each.metadata, metadata);
  assert.deepEqual((await train(topicRows(3), { base: model, metadata: {} })).metadata, {});
  assert.equal((await train(topicRows(6))).metadata, undefined);
  await assertRefused(() => train(topicRows(6), { metadata: { id: 1n } }), 'BAD_OPTION', /JSON/);
});
