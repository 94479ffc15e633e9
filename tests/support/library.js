// Generated rows, and the assertions that the library's tests share.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { TextlogitError, load } from 'textlogit';

export const times = (length, make) => Array.from({ length }, (_, i) => make(i));
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const readReference = (name) =>
  JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url), 'utf8'));

/** Park and Miller's generator, with numbers between 0 and 1. */
export function seeded(seed) {
  let state = seed * 7919;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  random.below = (limit) => Math.floor(random() * limit);
  random.pick = (items) => items[random.below(items.length)];
  return random;
}

/** Made-up words of four to eight letters. */
export const randomWords = (count, random) =>
  times(count, () =>
    String.fromCharCode(...times(4 + random.below(5), () => 97 + random.below(26))),
  );

export const topics = {
  food: ['bread', 'soup', 'cheese', 'oven', 'pepper', 'noodle'],
  music: ['guitar', 'chord', 'singer', 'drum', 'album', 'melody'],
  sport: ['goal', 'coach', 'league', 'tennis', 'referee', 'sprint'],
};
const fillers = times(300, (i) => (7000 + 977 * i).toString(36));

function textAbout(labels, random) {
  const own = labels.flatMap((label) => times(2, () => random.pick(topics[label])));
  return [random.pick(fillers), ...own, ...times(3, () => random.pick(fillers))].join(' ');
}

/** Rows that take the topics in turn. A share `noise` of them is about a random topic. */
export function topicRows(count, { seed = 1, noise = 0, labels = Object.keys(topics) } = {}) {
  const random = seeded(seed);
  return times(count, (i) => {
    const label = labels[i % labels.length];
    return { text: textAbout([random() < noise ? random.pick(labels) : label], random), label };
  });
}

/** Rows about every subset of the topics in turn, the empty one included. */
export function taggedRows(count, { seed = 1 } = {}) {
  const random = seeded(seed);
  return times(count, (i) => {
    const labels = Object.keys(topics).filter((_, bit) => (i >> bit) & 1);
    return { text: textAbout(labels, random), labels };
  });
}

/** Compares numbers, or arrays and objects of them, within a tolerance. */
export function assertClose(actual, expected, tolerance = 1e-9, path = 'the value') {
  if (typeof expected === 'number') {
    const isClose = typeof actual === 'number' && Math.abs(actual - expected) <= tolerance;
    assert.ok(isClose, `${path} is ${actual}, not ${expected} ± ${tolerance}`);
  } else if (typeof expected === 'object' && expected !== null) {
    assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort(), path);
    for (const key of Object.keys(expected)) {
      assertClose(actual[key], expected[key], tolerance, `${path}[${key}]`);
    }
  } else {
    assert.equal(actual, expected, path);
  }
}

export function assertAtLeast(actual, least) {
  assert.ok(actual >= least, `${actual} is less than ${least}`);
}

/** Asserts that `action` throws or rejects with this code, message and row. */
export async function assertRefused(action, code, message = /./, row = undefined) {
  await assert.rejects(
    async () => action(),
    (error) => {
      assert.ok(error instanceof TextlogitError, error);
      assert.deepEqual({ code: error.code, row: error.row }, { code, row }, error.message);
      assert.match(error.message, message);
      return true;
    },
  );
}

/** The probabilities in the order of `model.labels`. */
export function probabilitiesOf(model, input) {
  const ranked = new Map(model.rank(input).map(({ label, probability }) => [label, probability]));
  return model.labels.map((label) => ranked.get(label));
}

/**
 * Asserts that the model's own file gives its scores, and that so does a file written afresh from
 * the weights in memory. Asking for one byte less has it written, and rounds a little.
 */
export async function assertRoundTrip(model, inputs) {
  const file = model.save();
  const again = await load(file);
  const rewritten = await load(model.save({ maxBytes: file.length - 1 }));
  assert.deepEqual(rewritten.labels, model.labels);
  for (const input of inputs) {
    assert.deepEqual(again.rank(input), model.rank(input));
    assertClose(probabilitiesOf(rewritten, input), probabilitiesOf(model, input), 0.02);
  }
}

/** Asserts that each label's parts sum to its logit, and that the logits give the probabilities. */
export function assertExplained(model, input) {
  const logits = model.labels.map((label) => {
    const { bias, logit, parts } = model.explain(input, label);
    assertClose(bias + sum(parts.map(({ weight }) => weight)), logit);
    return logit;
  });
  const areLogOdds = model.multiLabel || logits.length === 2;
  const expected = logits.map((own) =>
    areLogOdds ? 1 / (1 + Math.exp(-own)) : 1 / sum(logits.map((other) => Math.exp(other - own))),
  );
  assertClose(probabilitiesOf(model, input), expected, 1e-4, JSON.stringify(input));
}

/** Runs a module in a new Node process at the project's root, and returns what it prints. */
export async function runModule(source, flags = []) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...flags, '--input-type=module', '--eval', source],
    { cwd: new URL('../..', import.meta.url) },
  );
  return stdout;
}
