import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../support/table.js';
import { csv, jsonLines } from '../support/tickets.js';

const withLabels = (labels) => csv([['text', 'label'], ...labels.map((label) => ['words', label])]);
const labelsOf = async (content, options) =>
  (await read(content, options)).examples.map((row) => row.label ?? row.labels);

test('spellings merge into the commonest, and the user is told', async () => {
  const { examples, notices } = await read(
    withLabels(['spam ', 'Spam', 'Spam', 'ham', '__proto__']),
  );
  assert.deepEqual(
    examples.map(({ label }) => label),
    ['Spam', 'Spam', 'Spam', 'ham', '__proto__'],
  );
  assert.match(notices.join(), /"spam " as "Spam"/);
});

test('outer spaces do not split the vote on a spelling', async () => {
  assert.deepEqual(
    new Set(await labelsOf(withLabels(['Bug', 'Bug', 'bug', ' bug', 'bug ']))),
    new Set(['bug']),
  );
});

test('a tie between spellings does not depend on the order of the rows', async () => {
  assert.deepEqual(await labelsOf(withLabels(['A', 'a'])), await labelsOf(withLabels(['a', 'A'])));
});

test('numbers and booleans are the same labels in CSV as in JSON', async () => {
  assert.deepEqual(await labelsOf(withLabels(['0', '1.0', '-1'])), [0, 1, -1]);
  assert.deepEqual(await labelsOf(withLabels(['TRUE', 'false'])), [true, false]);
  assert.deepEqual(await labelsOf(withLabels(['007', '7'])), ['007', '7']);
  for (const labels of [
    [0, 1],
    [false, true],
  ]) {
    assert.deepEqual(
      await labelsOf(jsonLines(labels.map((label) => ({ text: 'a', label })))),
      labels,
    );
  }
});

test("labels take a model's spellings and types", async () => {
  const under = (labels) => ({ model: { labels, multiLabel: false } });
  assert.deepEqual(await labelsOf(withLabels(['POSITIVE', 'Other']), under(['positive'])), [
    'positive',
    'Other',
  ]);
  assert.deepEqual(await labelsOf(withLabels(['a', 'A']), under(['A', 'a'])), ['a', 'A']);
  assert.deepEqual(await labelsOf(withLabels(['1', '2']), under(['1', '2'])), ['1', '2']);
  assert.deepEqual(await labelsOf(withLabels(['1', 'x']), under([1, 2])), [1, 'x']);
});

test('rows without a label are counted, and the others keep their lines', async () => {
  const dataset = await read('text,label\n"two\nlines",a\n\nnone,\nlast,b\n');
  assert.deepEqual([dataset.positions, dataset.unlabelled], [[2, 6], 1]);
  assert.deepEqual(dataset.notices, ['Left out 1 row without a label (line 5).']);
});

test('labels that may be slips are kept and named', async () => {
  const { notices } = await read(withLabels([...Array(20).fill('bug'), 'bgu', 'N/A', 'N/A']));
  assert.match((await read(withLabels(['a', 'a|b']))).notices[0], /like several.*"a\|b"/);
  assert.match(notices.join('\n'), /"no label".*"N\/A"[^]*only one row.*"bgu"/);
  assert.match(
    (await read(withLabels(['bug', 'bug.', '-1', '1']))).notices[0],
    /alike.*: "bug", "bug."\.$/,
  );
});

test('several labels a row come from fastText, JSON or a separator', async () => {
  const expected = [['a', 'b'], ['b']];
  assert.deepEqual(await labelsOf('__label__a __label__b x\n__label__b y\n'), expected);
  assert.deepEqual(await labelsOf(withLabels(['a| b', 'b']), { labelSeparator: '|' }), expected);
  const json = jsonLines([['a', 'b', 'A'], [], ['a']].map((labels) => ({ text: 'x', labels })));
  assert.deepEqual(await labelsOf(json), [['a', 'b'], [], ['a']]);
});

test('JSON rows bring their weight and features, and then need no text', async () => {
  const rows = [
    { features: { length: 3 }, label: 'a', weight: 2 },
    { features: { length: 9 }, label: 'b' },
  ];
  assert.deepEqual((await read(jsonLines(rows))).examples, rows);
});

test("an export's own words under those keys are left alone", async () => {
  const row = { text: 'kettle', label: 'a', weight: '2 kg', features: ['cordless'] };
  assert.deepEqual((await read(jsonLines([row]))).examples, [{ text: 'kettle', label: 'a' }]);
});

test('several labels are refused, by line, for a model that gives one', async () => {
  const model = { labels: ['a', 'b'], multiLabel: false };
  await assert.rejects(
    read('__label__a x\n__label__a __label__b y\n', { model }),
    /Line 2 has a list/,
  );
});
