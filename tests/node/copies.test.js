// Copies and groups never straddle a fold, and reports say how sure their figures are.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, fromWeights, splitFolds, train } from 'textlogit';
import { readSet, skip } from '../support/data.js';
import {
  assertAtLeast,
  assertClose,
  assertRefused,
  randomWords,
  seeded,
  times,
  topicRows,
} from '../support/library.js';

const random = seeded(1);
const vocabulary = randomWords(2000, random);
const sentence = (length = 12) => times(length, () => random.pick(vocabulary)).join(' ');
/** Nothing but a copy can tell these labels. */
const arbitrary = times(300, () => ({ text: sentence(), label: random.below(2) }));
const judge = await train(arbitrary.slice(0, 10));

const disguises = {
  'as they are': (text) => text,
  'in capitals': (text) => text.toUpperCase(),
  'with a ticket number': (text, i) => `${text} [#${48_000 + i}]`,
  'with a code': (text, i) => `REF-${(i * 7919 + 1e6).toString(36)} ${text}`,
  'with a UUID': (text) =>
    `${text} ${[8, 4, 4, 4, 12].map((n) => times(n, () => random.below(16).toString(16)).join('')).join('-')}`,
  'with a date': (text, i) => `2026-${1 + (i % 12)}-${1 + (i % 28)} ${i % 24}:${i % 60} ${text}`,
  'as a reply': (text) => `Re: ${text} -- sent from my phone`,
  'less a word': (text) => text.split(' ').toSpliced(random.below(12), 1).join(' '),
};

for (const [name, disguise] of Object.entries(disguises)) {
  test(`copies ${name} are counted, and do not flatter the figures`, async () => {
    const copies = arbitrary.map((row, i) => ({ ...row, text: disguise(row.text, i) }));
    const rows = [...arbitrary, ...copies];
    const report = await crossValidate(rows);
    assertClose(report.copies, 300, 3);
    assert.equal(report.conflictingCopies, 0);
    // Three standard deviations of 300 coin tosses.
    assertClose(report.accuracy, 0.5, 0.087);
    assertAtLeast(0.7, (await train(rows)).predict(sentence()).probability);
  });
}

test('a footer that many rows share makes no copies', () => {
  const footer = sentence(60);
  for (const every of [1, 3]) {
    const rows = arbitrary.map(({ text, label }, i) => ({
      text: i % every ? text : `${text} ${footer}`,
      label,
    }));
    assert.equal(judge.evaluate(rows).copies, 0);
  }
});

test('rows that differ in their features or have no words are no copies', () => {
  const rows = times(40, (i) => ({ text: 'the same words', features: { x: i }, label: i % 2 }));
  assert.equal(judge.evaluate(rows).copies, 0);
  assert.equal(judge.evaluate(times(9, () => ({ text: '', label: 0 }))).copies, 0);
});

test('a copy with another time of arrival is a copy, and so is a repeated embedding', async () => {
  const timed = [...arbitrary, ...arbitrary].map((row, i) => ({ ...row, features: { time: i } }));
  assertClose(judge.evaluate(timed).copies, 300, 3);
  const embedded = times(30, (i) => ({ features: times(64, random), label: i % 2 }));
  assert.equal((await crossValidate([...embedded, ...embedded])).copies, 30);
});

test('copies whose labels disagree are counted', () => {
  const [a, b, c] = arbitrary;
  const report = judge.evaluate([
    a,
    b,
    c,
    a,
    { ...a, label: 1 - a.label },
    { ...b, label: 'other' },
  ]);
  assert.deepEqual([report.copies, report.conflictingCopies], [3, 2]);
});

test('a group stays in one fold, in cross-validation and in tuning', async () => {
  // Each customer signs with a name, and always has one label.
  const names = randomWords(100, random).map((name) => ({ name, label: random.below(2) }));
  const rows = times(600, (i) => {
    const { name, label } = names[i % 100];
    return { text: `${sentence(4)} ${name}`, label, group: name };
  });
  const loose = rows.map(({ text, label }) => ({ text, label }));
  assertAtLeast((await crossValidate(loose)).accuracy, 0.9);
  assertClose((await crossValidate(rows)).accuracy, 0.5, 0.15);
  const sureness = async (each) => (await train(each)).predict(rows[0].text).probability;
  assertAtLeast((await sureness(loose)) - 0.2, await sureness(rows));
});

test('a text that every group has does not chain them into one', async () => {
  const rows = topicRows(400).map((row, i) => ({ ...row, group: i % 20 }));
  const thanks = times(20, (group) => ({ text: 'Thanks!', label: rows[0].label, group }));
  const folds = await splitFolds([...rows, ...thanks]);
  assert.equal(folds.count, 5);
  assertAtLeast((await folds.report()).accuracy, 0.9);
  folds.dispose();
});

test('copies in other groups, or in none, still share a fold', async () => {
  for (const [count, other] of [
    [300, 'b'],
    [5, 'b'],
    [2, 'b'],
    [5, ''],
  ]) {
    const inGroups = (prefix) =>
      arbitrary.map((row, i) => ({ ...row, group: prefix && `${prefix}${i % count}` }));
    assertClose((await crossValidate([...inGroups('a'), ...inGroups(other)])).accuracy, 0.5, 0.1);
  }
});

test('fewer groups than folds give fewer folds, and one group is refused', async () => {
  const inGroups = (count) => topicRows(60).map((row, i) => ({ ...row, group: i % count }));
  assertAtLeast((await crossValidate(inGroups(2))).accuracy, 0.9);
  await assertRefused(() => crossValidate(inGroups(1)), 'NO_EXAMPLES', /one group/);
});

test("the interval is Wilson's, over as many rows as are independent", async () => {
  const always = await fromWeights({ labels: ['a', 'b'], bias: 1, features: {} });
  const rowsOf = (right, all) =>
    times(all, (i) => ({ text: sentence(), label: i < right ? 'b' : 'a' }));
  // Newcombe (1998), table II, method 3.
  for (const [right, all, expected] of [
    [81, 263, [0.2553, 0.3662]],
    [15, 148, [0.0624, 0.1605]],
    [0, 20, [0, 0.1611]],
  ]) {
    const rows = rowsOf(right, all);
    for (const each of [rows, [...rows, ...rows, ...rows]]) {
      const report = always.evaluate(each);
      assertClose(report.accuracyInterval, expected, 1e-4);
      assertClose(report.baselineAccuracy, 1 - right / all);
    }
  }
});

test('tweets that come twice give the figures of those that come once', { skip }, async () => {
  const once = readSet('tweeteval-sentiment', 'train').slice(0, 3000);
  const unseen = readSet('tweeteval-sentiment', 'dev');
  const figures = async (rows) => [
    (await crossValidate(rows)).accuracy,
    (await train(rows)).evaluate(unseen).calibrationError,
  ];
  const numbered = [...once, ...once].map((row, i) => ({ ...row, text: `${row.text} #${i}` }));
  const expected = await figures(once);
  for (const rows of [[...once, ...once], numbered])
    assertClose(await figures(rows), expected, 0.025);
});
