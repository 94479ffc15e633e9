import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readExamples } from 'textlogit/table';
import { open, read } from '../support/table.js';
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
  assert.deepEqual(dataset.notices, [
    'Left out 1 row without a label (line 5; spreadsheet row 4).',
  ]);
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

test('labels that differ invisibly are one, and those that differ in accents are named', async () => {
  const pasted = ['bug', 'bug', 'bug\u200b', '\u200fbug'];
  assert.deepEqual(await labelsOf(withLabels(pasted)), Array(4).fill('bug'));
  for (const pair of [
    ['Envío', 'envio'],
    ['İADE', 'iade'],
    ['Arıza', 'ARIZA'],
  ])
    assert.match((await read(withLabels(pair))).notices.join(), /alike/, pair[0]);
  const model = { labels: ['Envío', 'Pago'], multiLabel: false };
  assert.match((await read(withLabels(['envio']), { model })).notices.join(), /alike.*"envio"/);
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

test('spellings of one number are one label', async () => {
  assert.deepEqual(await labelsOf(withLabels(['4', '4.0', '3.5', '1', '1.0'])), [4, 4, 3.5, 1, 1]);
  assert.deepEqual(await labelsOf('text;label\na;3,5\nb;4,0\nc;4\n'), [3.5, 4, 4]);
  assert.deepEqual(await labelsOf(withLabels(['4', '4', '4.0', 'none'])), ['4', '4', '4', 'none']);
});

test('with a separator, errors are left out and blanks are counted', async () => {
  const { examples, notices } = await read(withLabels(['a/b', '#N/A', '', 'b']), {
    labelSeparator: '/',
  });
  assert.deepEqual(
    examples.map(({ labels }) => labels),
    [['a', 'b'], [], ['b']],
  );
  assert.match(notices.join('\n'), /Left out 1 row without a label \(line 3\)[^]*blank.*line 4/);
});

test('lists as Python and JSON write them are lists, with or without a separator', async () => {
  const cells = ["['eggs', 'chicken']", '["it\'s", "a, b"]', "['eggs' 'ham']", '[]', 'eggs'];
  const expected = [['eggs', 'chicken'], ["it's", 'a, b'], ['eggs', 'ham'], [], ['eggs']];
  assert.deepEqual(await labelsOf(withLabels(cells)), expected);
  assert.deepEqual(await labelsOf(withLabels(cells), { labelSeparator: ',' }), expected);
  assert.deepEqual(await labelsOf(withLabels(['[urgent]', '(1)'])), ['[urgent]', '(1)']);
});

test('labels that may be joined get a notice, and ordinary names do not', async () => {
  const isDoubted = async (labels) =>
    /like several/.test((await read(withLabels(labels))).notices.join());
  for (const joiner of ['#', '+', ' ', ';', '/']) {
    const labels = ['a b', 'b c', 'a c'].map((label) => label.replace(' ', joiner));
    assert.ok(await isDoubted(labels), joiner);
  }
  assert.ok(!(await isDoubted(['C++', 'C#', 'card lost', 'card arrival', 'top up', 'I/O'])));
});

test('rows without text are left out and counted apart', async () => {
  const { examples, empty, unlabelled, notices } = await read('text,label\n ,a\nhello,b\nbye,\n');
  assert.deepEqual([examples, empty, unlabelled], [[{ text: 'hello', label: 'b' }], 1, 1]);
  assert.match(notices.join(), /1 row without text \(line 2\)/);
});

test('several columns become one text, features of their own kinds, and a group', async () => {
  const table = await open(
    'subject;body;price;zip;paid;customer;label\nHi;it broke;1.200,5;007;TRUE;anna;a\n;help;n/a;123;;;b\n',
  );
  const features = [2, 3, 4].map((column) => ({ column }));
  const dataset = await readExamples(table, { text: [0, 1], features, group: 5, label: 6 });
  assert.deepEqual(dataset.examples, [
    {
      text: 'Hi\nit broke',
      features: { price: 1200.5, zip: '007', paid: true },
      group: 'anna',
      label: 'a',
    },
    { text: 'help', features: { zip: '123' }, label: 'b' },
  ]);
  assert.match(dataset.notices.join(), /"price" as missing in 1 row.*line 3/);
});

test('a fault is placed by line, spreadsheet row and id', () =>
  assert.rejects(
    read('id,text,label\nT-1,"two\nlines",a\nT-2,one, two,b\n'),
    /Line 4 \(spreadsheet row 3, id T-2\) has 4 cells/,
  ));
