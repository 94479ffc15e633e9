// The native build passes the same cases, in tests/cpp/model.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load, train } from 'textlogit';
import { goldenTable, goldenUrl, scoresOf, tickets } from '../golden/cases.js';
import { assertClose } from '../support/library.js';

for (const format of [1, 2]) {
  test(`every kind of model saved in format ${format} still gives its scores`, async () => {
    const cases = goldenTable(`format-${format}/scores.tsv`);
    assert.ok(cases.length > 0);
    for (const [name, text, a, b, ...expected] of cases) {
      const model = await load(readFileSync(goldenUrl(`format-${format}/${name}.model`)));
      const actual = scoresOf(model, text, Number(a), Number(b));
      assertClose(actual, expected.map(Number), 1e-6, `${name}: ${text}`);
    }
  });
}

test('training gives the scores that the native build gives', async () => {
  const model = await train(tickets);
  const cases = goldenTable('trained.tsv');
  assert.ok(cases.length > 0);
  for (const [text, ...expected] of cases) {
    assertClose(scoresOf(model, text), expected.map(Number), 1e-4, text);
  }
});
