import assert from 'node:assert/strict';
import { test } from 'node:test';
import { labelRows, writeCsv } from 'textlogit/table';
import { collect, open } from '../support/table.js';
import { csv, jsonLines } from '../support/tickets.js';

async function write(content, prediction = { label: 'yes', probability: 0.75 }) {
  const model = { predictBatch: (inputs) => inputs.map(() => prediction) };
  const table = await open(content, { unlabelled: true });
  return (await collect(writeCsv(table, labelRows(table, 0, model)))).join('');
}

test('every row and cell is kept, and no added column replaces one', async () => {
  assert.equal(
    await write('text,Label,note\n"a ""b""\nc",x,1\nshort\n,y,2\nlong,z,3,extra\n'),
    'text,Label,note,predicted_label,predicted_probability\n' +
      '"a ""b""\nc",x,1,yes,0.7500\nshort,,,yes,0.7500\n,y,2,yes,0.7500\nlong,z,3,yes,0.7500,extra\n',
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

test('JSON keeps its nested values, long identifiers and late keys', async () => {
  const first = '{"text":"no: 12345678901234567890","id":1234567890123456789,"tags":[1]}\n';
  const lines = (
    await write(first + jsonLines([...Array(20000).fill({ text: 'b' }), { text: 'c', late: 5 }]))
  ).split('\n');
  assert.equal(lines[1], 'no: 12345678901234567890,1234567890123456789,[1],yes,0.7500');
  assert.equal(lines.at(-2), 'c,,,yes,0.7500,late: 5');
});

test('abstaining leaves the label empty, and several labels share a cell', async () => {
  assert.match(await write('a\n', { label: null, probability: 0.4 }), /\na,,0.4000\n$/);
  assert.match(
    await write('a\n', { labels: ['x', 'y'], probabilities: [0.5, 0.25] }),
    /\na,x\|y,0.5000\|0.2500\n$/,
  );
});
