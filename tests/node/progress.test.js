import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { crossValidate, train } from 'textlogit';
import { assertAtLeast, seeded, times, topicRows } from '../support/library.js';
import { examples } from '../support/tickets.js';

const rows = topicRows(300, { noise: 0.2 });
const phases = ['reading', 'tuning', 'fitting', 'packing'];
const endless = { gradientDescent: { learningRate: 0.1, epochs: 1e9 } };

async function eventsOf(job, options) {
  const events = [];
  await job(rows, { ...options, onProgress: (event) => events.push(event) });
  return events;
}

test('training reports each phase in order, and a falling loss', async () => {
  const events = await eventsOf(train);
  const changes = events.filter((event, i) => event.phase !== events[i - 1]?.phase);
  assert.deepEqual(
    changes.map(({ phase }) => phase),
    phases,
  );
  assert.equal(events[0].loss, null);
  const { loss } = events.at(-1);
  assert.ok(loss > 0 && loss < Math.log(3), `loss ${loss}`);
});

test('a callback does not change the model', async () => {
  const model = await train(rows, { onProgress: (event) => (event.fraction = 7) });
  assert.deepEqual(model.save(), (await train(rows)).save());
});

for (const job of [train, crossValidate]) {
  test(`${job.name}: the fraction rises from 0, and is 1 only at the end`, async () => {
    const fractions = (await eventsOf(job)).map(({ fraction }) => fraction);
    assert.equal(fractions[0], 0);
    assert.equal(fractions.indexOf(1), fractions.length - 1);
    assert.deepEqual(
      fractions,
      fractions.toSorted((a, b) => a - b),
    );
  });

  test(`${job.name}: a signal that is already aborted reads no row`, async () => {
    const unread = { [Symbol.iterator]: () => assert.fail('a row was read') };
    await assert.rejects(job(unread, { signal: AbortSignal.abort('why') }), {
      name: 'AbortError',
      cause: 'why',
    });
  });

  test(`${job.name}: it can be cancelled in every phase, and then reports no more`, async () => {
    for (const phase of phases) {
      const controller = new AbortController();
      const onProgress = (event) => {
        assert.ok(!controller.signal.aborted);
        if (event.phase === phase) controller.abort();
      };
      await assert.rejects(job(rows, { onProgress, signal: controller.signal }), {
        name: 'AbortError',
      });
    }
  });

  test(`${job.name}: the event loop turns, so a timer can cancel an endless fit`, async () => {
    const controller = new AbortController();
    let timer;
    const onProgress = ({ phase }) => {
      if (phase === 'fitting') timer ??= setTimeout(() => controller.abort());
    };
    await assert.rejects(job(rows, { ...endless, onProgress, signal: controller.signal }), {
      name: 'AbortError',
    });
  });

  test(`${job.name}: cancelling closes an endless iterator`, async () => {
    const controller = new AbortController();
    let isClosed = false;
    function* forever() {
      setTimeout(() => controller.abort());
      try {
        for (;;) yield* rows;
      } finally {
        isClosed = true;
      }
    }
    await assert.rejects(job(forever(), { signal: controller.signal }), { name: 'AbortError' });
    assert.ok(isClosed);
  });

  test(`${job.name}: cancelling does not wait for a stalled stream`, async () => {
    const controller = new AbortController();
    async function* stalled() {
      yield rows[0];
      await new Promise(() => setTimeout(() => controller.abort()));
    }
    await assert.rejects(job(stalled(), { signal: controller.signal }), { name: 'AbortError' });
  });

  test(`${job.name}: what a callback or an iterator throws comes back as it is`, async () => {
    const error = new Error('mine');
    const isMine = (thrown) => thrown === error;
    function* failing() {
      yield* examples;
      throw error;
    }
    async function* failingLater() {
      yield* failing();
    }
    await assert.rejects(job(failing()), isMine);
    await assert.rejects(job(failingLater()), isMine);
    for (const phase of phases) {
      const onProgress = (event) => {
        if (event.phase === phase) throw error;
      };
      await assert.rejects(job(rows, { onProgress }), isMine);
    }
    assert.equal((await train(rows)).predict('guitar').label, 'music');
  });
}

/** How often the event loop turns in each phase, under a clock that stands still. */
async function turnsByPhase(context, job, examples) {
  context.mock.method(performance, 'now', () => 0);
  const turns = Object.fromEntries(phases.map((phase) => [phase, 0]));
  let present = 'reading';
  let waiting = setImmediate(function count() {
    turns[present]++;
    waiting = setImmediate(count);
  });
  await job(examples, { onProgress: ({ phase }) => (present = phase) });
  clearImmediate(waiting);
  return turns;
}

test('under a frozen clock, the thread is shared by the work done', async (context) => {
  const random = seeded(1);
  const word = () => times(8, () => random.pick('abcdefghijklmnopqrstuvwxyz')).join('');
  const long = times(30, (i) => ({ text: times(1500, word).join(' '), label: i % 3 }));
  const turns = await turnsByPhase(context, train, long);
  assertAtLeast(turns.reading, 1);
  assertAtLeast(turns.fitting, 1);
  // Tens of thousands of words and their n-grams are pruned, sorted, written, read and indexed.
  assertAtLeast(turns.packing, 10);
});

for (const job of [train, crossValidate]) {
  test(`${job.name}: under a frozen clock, it can be cancelled`, async (context) => {
    context.mock.method(performance, 'now', () => 0);
    function* many() {
      for (let i = 0; i < 100; i++) yield* rows;
      assert.fail('every row was read');
    }
    for (const [examples, phase] of [
      [many(), 'reading'],
      [rows, 'fitting'],
    ]) {
      const controller = new AbortController();
      let reports = 0;
      const onProgress = (event) => {
        if (event.phase === phase && reports++ === 0) setImmediate(() => controller.abort());
        assert.ok(reports < 10_000, 'the event loop did not turn');
      };
      await assert.rejects(job(examples, { ...endless, onProgress, signal: controller.signal }), {
        name: 'AbortError',
      });
    }
  });
}

test('a signal is left without listeners', async () => {
  const { signal } = new AbortController();
  await train(ReadableStream.from(examples), { signal });
  assert.deepEqual(getEventListeners(signal, 'abort'), []);
});

test('trainings at once give what they give one by one', async () => {
  const sets = [1, 2, 3, 4].map((seed) => topicRows(1000, { seed, noise: 0.2 }));
  const together = await Promise.all(sets.map((set) => train(set)));
  for (const [i, set] of sets.entries()) {
    assert.deepEqual(together[i].save(), (await train(set)).save());
  }
});

test('a model predicts inside onProgress, and inside the iterator of its own batch', async () => {
  const model = await train(examples);
  const expected = model.predict('the app crashes');
  const seen = [];
  await train(rows, { onProgress: () => seen.push(model.predict('the app crashes')) });
  function* texts() {
    for (const { text } of examples) {
      seen.push(model.predict('the app crashes'));
      yield text;
    }
  }
  assert.deepEqual(model.predictBatch(texts()), model.predictBatch(examples));
  assert.ok(seen.length > examples.length);
  for (const result of seen) assert.deepEqual(result, expected);
});
