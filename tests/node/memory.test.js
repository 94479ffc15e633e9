// Each case runs in a process of its own, which watches the memories of the engine's instances.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runModule } from '../support/library.js';

const prelude = `
  import { setTimeout } from 'node:timers/promises';
  import { load, train } from 'textlogit';
  import { times, topicRows } from './tests/support/library.js';

  const memories = [];
  const watch = (instance) => {
    const memory = Object.values(instance.exports).find((x) => x instanceof WebAssembly.Memory);
    memories.push(new WeakRef(memory));
    return instance;
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => watch(await instantiate(...args));
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => watch(new Instance(...args)),
  });

  async function collect() {
    for (let turn = 0; turn < 2; turn++) {
      await setTimeout();
      gc();
    }
    await setTimeout();
  }

  async function usage() {
    // V8 holds on to an instance while it optimises code that has used it.
    let live = [];
    for (let tries = 0; live.length !== 1 && tries < 200; tries++) {
      live = [];
      await collect();
      live = memories.map((memory) => memory.deref()).filter(Boolean);
    }
    const engine = live.reduce((total, { buffer }) => total + buffer.byteLength, 0);
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return { instances: live.length, engine, js: heapUsed + arrayBuffers };
  }

  const rows = topicRows(600, { noise: 0.2 });
  const model = await train(rows);
`;

async function run(body, flags = []) {
  const source = `${prelude} console.log(JSON.stringify(await (async () => { ${body} })()));`;
  return JSON.parse(await runModule(source, ['--expose-gc', ...flags]));
}

/** Runs a round once to warm up, and asserts that ten more leave memory where it was. */
async function assertFlat(round) {
  const [before, after] = await run(`
    const round = async (n) => { ${round} };
    await round(0);
    const before = await usage();
    for (let n = 1; n <= 10; n++) await round(n);
    return [before, await usage()];
  `);
  assert.equal(after.instances, 1);
  // Free blocks settle differently after the first round, which can cost one step of growth.
  assert.ok(
    after.engine - before.engine < 1e6,
    `the engine grew from ${before.engine} to ${after.engine}`,
  );
  assert.ok(
    after.js - before.js < 2e6,
    `JavaScript's memory grew by ${after.js - before.js} bytes`,
  );
}

test('memory is flat over a million predictions of new words', () =>
  assertFlat(`for (let i = 0; i < 100_000; i++) model.predict('soup w' + n + 'x' + i);`));

test('memory is flat over 1,000 loads with dispose', () =>
  assertFlat(`for (let i = 0; i < 100; i++) (await load(model.save())).dispose();`));

test('memory is flat over 1,000 loads without dispose', () =>
  assertFlat(`
    // The warm-up holds more models at once than a later round can.
    const held = [];
    for (let i = 0; i < (n === 0 ? 150 : 100); i++) held.push(await load(model.save()));
    held.length = 0;
    await collect();
  `));

test('memory is flat over the other methods, and over refused calls', () =>
  assertFlat(`
    const long = rows.map(({ text }) => text).join(' ');
    for (let i = 0; i < 10; i++) {
      model.explain(long);
      model.evaluate(rows);
      model.topFeatures('food');
      try {
        model.evaluate([...rows, null]);
      } catch {}
      await load(new Uint8Array(1e6)).catch(() => {});
    }
    model.weights();
    model.save({ maxBytes: 2000 });
  `));

test('training gives its memory back, even when it fails', () =>
  assertFlat(`
    (await train(rows)).dispose();
    await train([...rows, null]).catch(() => {});
  `));

test('running out of memory is an error, and the library goes on working', async () => {
  const { codes, before, after, retrained } = await run(
    `
    const before = model.rank('soup and a guitar');
    const word = (n) => (Math.imul(n, 2654435761) >>> 0).toString(36);
    function* distinct(count, labels) {
      for (let i = 0; i < count; i++) {
        yield { text: times(20, (k) => word(20 * i + k)).join(' '), label: i % labels };
      }
    }
    const codes = [];
    for (const action of [
      () => train(distinct(Infinity, 2)),
      () => train(distinct(1000, 500)),
      () => load(new Uint8Array(70e6)),
      () => model.explain('a '.repeat(5e6)),
    ]) {
      try {
        await action();
      } catch (error) {
        codes.push(error.code ?? String(error));
      }
    }
    const [after, retrained] = [model, await train(rows)].map((m) => m.rank('soup and a guitar'));
    return { codes, before, after, retrained };
  `,
    ['--wasm-max-mem-pages=1024'],
  );
  assert.deepEqual(codes, Array(4).fill('OUT_OF_MEMORY'));
  assert.deepEqual(after, before);
  assert.deepEqual(retrained, before);
});

test('a model that runs out of memory on new words goes on giving the same scores', async () => {
  const { codes, actual, expected } = await run(
    `
    const file = (await train(rows.slice(0, 3))).save();
    const [small, fresh] = [await load(file), await load(file)];
    const ballast = [];
    try {
      for (;;) ballast.push(await load(file));
    } catch {}
    // Memory comes back a little at a time, so that each thing that grows is refused in turn.
    const codes = new Set();
    const words = times(10_000, (i) => 'soup' + i);
    for (const word of words) {
      try {
        small.predict(word);
      } catch (error) {
        codes.add(error.code ?? String(error));
        ballast.pop()?.dispose();
      }
    }
    for (const each of ballast) each.dispose();
    const [actual, expected] = [small, fresh].map((m) => m.rank(words.join(' ')));
    return { codes: [...codes], actual, expected };
  `,
    ['--wasm-max-mem-pages=512'],
  );
  assert.deepEqual(codes, ['OUT_OF_MEMORY']);
  assert.deepEqual(actual, expected);
});

test('models keep nothing of a huge text, whatever their format', async () => {
  const [first, last] = await run(`
    const { readFileSync } = await import('node:fs');
    const files = [model.save(), readFileSync('tests/golden/format-1/multiclass.model')];
    const token = times(400_000, (i) => (i * 7919).toString(16)).join('');
    const models = [];
    const sizes = [];
    for (let n = 0; n < 8; n++) {
      models.push(await load(files[n % 2]));
      models[n].predict(token);
      models[n].predict('a b '.repeat(50_000));
      if (n % 6 === 1) sizes.push((await usage()).engine);
    }
    return sizes;
  `);
  assert.ok(first < 40e6, `${first} bytes for a token of three million characters`);
  assert.ok(last - first < 8e6, `${first} bytes grew to ${last}`);
});
