import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { labelRows, writeCsv } from 'textlogit/table';
import { collect, open } from '../support/table.js';
import { csv, jsonLines } from '../support/tickets.js';

const answering = (prediction = { label: 'yes', probability: 0.75 }) => ({
  predictBatch: (inputs) => inputs.map(() => prediction),
});

async function write(content, prediction) {
  const model = answering(prediction);
  const table = await open(content, { unlabelled: true });
  return (await collect(writeCsv(table, labelRows(table, 0, model)))).join('');
}

test('every row and cell is kept, and no added column replaces one', async () => {
  assert.equal(
    await write('text,Label,note\n"a ""b""\nc",x,1\nshort\n,y,2\nlong,z,3,extra\n'),
    'text,Label,note,predicted_label,predicted_probability\n' +
      '"a ""b""\nc",x,1,yes,0.7500\nshort,,,yes,0.7500\n,y,2,,\nlong,z,3,yes,0.7500,extra\n',
  );
});

test('no cell, name or label can become a formula, and numbers stay numbers', async () => {
  const formulas = ['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =1', '\tx', '＝1', '=1\n+2'];
  const content = csv([['text', '=name'], ...formulas.map((formula) => [formula, '-1.5'])]);
  const rows = formulas.map((formula) => `"'${formula}",-1.5,"'=label",1.0000\n`);
  assert.equal(
    await write(content, { label: '=label', probability: 1 }),
    `text,"'=name",label,probability\n${rows.join('')}`,
  );
});

test('semicolons come back as semicolons', async () => {
  assert.equal(await write('text;id\na;1\n'), 'text;id;label;probability\na;1;yes;0.7500\n');
});

test('abstaining leaves the label empty, and several labels share a cell', async () => {
  assert.match(await write('a\n', { label: null, probability: 0.4 }), /\na,,0.4000\n$/);
  assert.match(
    await write('a\n', { labels: ['x', 'y'], probabilities: [0.5, 0.25] }),
    /\na,x\|y,0.5000\|0.2500\n$/,
  );
});

test('numbers get no apostrophe, and the cells that do are counted', async () => {
  const cells = ['-5%', '-1.234,56', '-.5', '+44 20 7946 0000', '-$3.50', '@anna', '-a'];
  const table = await open(csv([['text', 'note'], ...cells.map((cell) => ['hello', cell])]));
  const written = (await collect(writeCsv(table, labelRows(table, 0, answering())))).join('');
  assert.deepEqual(
    Papa.parse(written.trim(), { header: true }).data.map(({ note }) => note),
    [...cells.slice(0, 5), "'@anna", "'-a"],
  );
  assert.match(table.notices.join(), /apostrophe before 2 cells/);
});

test("the probability has the file's own decimal mark", async () => {
  for (const [price, probability] of [
    ['3,50', '0,7500'],
    ['1.234,5 €', '0,7500'],
    ['1,250', '0,7500'],
    ['3.50', '0.7500'],
    ['01.02.2026', '0.7500'],
  ]) {
    assert.equal((await write(`text;price\na;${price}\n`)).split(';').at(-1), `${probability}\n`);
  }
});

test('JSON keeps its lists and long identifiers, and a key that comes too late is named', async () => {
  const first = '{"text":"no: 12345678901234567890","id":1234567890123456789,"tags":[1]}\n';
  assert.match(await write(first), /\nno: 12345678901234567890,1234567890123456789,\[1\],yes/);
  const rest = jsonLines([...Array(20000).fill({ text: 'b' }), { text: 'c', late: 5 }]);
  await assert.rejects(write(first + rest), /Line 20002 has the key "late"/);
});

test('commas that are not quoted stay in the text that they belong to', async () => {
  assert.equal(
    await write('text,day\nslow, but fine,Monday\n'),
    'text,day,label,probability\n"slow, but fine",Monday,yes,0.7500\n',
  );
});
