/* global test, expect */
const { exercise } = require('./exercise.cjs');
const entries = require('./required.cjs');

test('textlogit works', async () => {
  expect(await exercise(...entries)).toBe(process.env.EXPECTED);
}, 60_000);
