// The native build passes the same cases, in tests/cpp/model.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load, train } from 'textlogit';
import { goldenTable, goldenUrl, scoresOf, tickets } from '../golden/cases.js';
import { assertClose } from '../support/library.js';

test('every kind of model saved in format 1 still gives its scores', async () => {
  const cases = goldenTable('format-1/scores.tsv');
  assert.ok(cases.length > 0);
  for (const [name, text, a, b, ...expected] of cases) {
    const model = await load(readFileSync(goldenUrl(`format-1/${name}.model`)));
    const actual = scoresOf(model, text, Number(a), Number(b));
    assertClose(actual, expected.map(Number), 1e-6, `${name}: ${text}`);
  }
});

test('training gives the scores that the native build gives', async () => {
  const model = await train(tickets);
  const cases = goldenTable('trained.tsv');
  assert.ok(cases.length > 0);
  for (const [text, ...expected] of cases) {
    assertClose(scoresOf(model, text), expected.map(Number), 1e-4, text);
  }
});
