import assert from 'node:assert/strict';
import { test } from 'node:test';
import { utils, write } from '@e965/xlsx';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { labelRows, readExamples, writeWorkbook } from 'textlogit/table';
import { cellsOf, open, read } from '../support/table.js';
import { csv, examples, tickets } from '../support/tickets.js';
import { formatted, workbook } from '../support/workbook.js';

const SHEET = 'xl/worksheets/sheet2.xml';
const formula = (source, type, result) => ({
  attributes: `t="${type}"`,
  content: `<f>${source}</f><v>${result}</v>`,
});
const mixed = workbook({
  Notes: [['About this export']],
  Answers: [
    ['Spring survey'],
    [],
    ['text', 'day', 'value'],
    ['=1+1 & more', formatted(46113, 'dd/mm/yyyy'), formatted(0.256, '0.0%')],
    [formula('A4', 'str', 'a result'), '007', formatted(7, '000')],
    [],
    ['long ids', 1234567890123, formatted(1234.567, '#,##0.00')],
    [undefined, formula('NA()', 'e', '#N/A'), 0.1 + 0.2],
  ],
});

async function label(content, name = '=<label> _x0041_') {
  const model = {
    predictBatch: (inputs) => inputs.map(() => ({ label: name, probability: 0.75 })),
  };
  const table = await open(content, { unlabelled: true });
  return Buffer.from(await writeWorkbook(table, labelRows(table, 0, model)));
}

test('a sheet is read as it is shown, under its header', async () => {
  const table = await open(mixed, { unlabelled: true });
  assert.deepEqual([table.columns, table.unit], [['text', 'day', 'value'], 'row']);
  assert.deepEqual(await cellsOf(table), [
    ['=1+1 & more', '01/04/2026', '25.6%'],
    ['a result', '007', '007'],
    ['', '', ''],
    ['long ids', '1234567890123', '1,234.57'],
    ['', '#N/A', '0.3'],
  ]);
  assert.match(table.notices.join(), /sheet "Answers", and not "Notes" \(1 row\).*Skipped row 1/);
});

test('a sheet is chosen by name or number', async () => {
  const book = workbook({
    Few: [['text', 'label'], tickets[0]],
    All: [['text', 'label'], ...tickets],
  });
  assert.deepEqual((await read(book)).examples, examples);
  for (const sheet of ['few', 1, '1'])
    assert.deepEqual((await read(book, { sheet })).examples, [examples[0]]);
  await assert.rejects(open(book, { sheet: 'None' }), /no sheet "None".*"Few", "All"/);
});

test('a merged label belongs to each of its rows, and a feature has all its digits', async () => {
  const size = formatted(1.23456, '#,##0.00');
  const rows = [
    ['text', 'label', 'size'],
    ['one', 'bug', size],
    ['two', undefined, size],
  ];
  const table = await open(
    workbook({ A: rows }, '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>'),
  );
  const dataset = await readExamples(table, { text: 0, label: 1, features: [{ column: 2 }] });
  assert.deepEqual(dataset.examples[1], { text: 'two', features: { size: 1.23456 }, label: 'bug' });
});

test('a workbook comes back with two more columns, and every other byte as it was', async () => {
  const written = await label(mixed);
  const [before, after] = [unzipSync(mixed), unzipSync(written)];
  const added = /<c r="[DE]\d".*?<\/c>/g;
  assert.equal(strFromU8(after[SHEET]).replace(added, ''), strFromU8(before[SHEET]));
  assert.deepEqual({ ...after, [SHEET]: null }, { ...before, [SHEET]: null });
  assert.doesNotMatch(strFromU8(after[SHEET]).match(added).join(), /<f>/);

  const table = await open(written, { unlabelled: true });
  const [result, none] = [
    ['=<label> _x0041_', '0.75'],
    ['', ''],
  ];
  assert.deepEqual(table.columns.slice(3), ['label', 'probability']);
  assert.deepEqual(
    (await cellsOf(table)).map((cells) => cells.slice(3)),
    [result, result, none, result, none],
  );
});

test('any other table becomes a workbook that holds each cell as text', async () => {
  const cells = [
    '007',
    '=SUM(A1)',
    '@anna',
    '+44 20 7946',
    ' a ',
    'a\nb',
    '_x0041_',
    '\x1b<&>',
    '1e5',
  ];
  const written = await label(csv([['text', 'note'], ...cells.map((cell) => ['hello', cell])]));
  assert.deepEqual(
    (await cellsOf(await open(written))).map(([, note]) => note),
    cells,
  );
  const xml = strFromU8(unzipSync(written)['xl/worksheets/sheet1.xml']);
  assert.equal(xml.match(/<c r="B\d+"[^>]* t="s">/g).length, cells.length + 1);
  await assert.rejects(label(`text,id\n${'long '.repeat(7000)},1\n`), /Line 2.*32,767 characters/);
});

test('a workbook that unpacks past the limit is refused, whatever it says of itself', async () => {
  const honest = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(201e6) }, { level: 1 }));
  const understated = Buffer.from(honest);
  understated.writeUInt32LE(100, understated.lastIndexOf('PK\x01\x02') + 24);
  for (const bytes of [honest, understated])
    await assert.rejects(open(bytes), { code: 'LIMIT_EXCEEDED', message: /200 MB/ });
});

test('older, open and macro workbooks are read, and come back as a new .xlsx file', async () => {
  const book = utils.book_new(utils.aoa_to_sheet([['text', 'label'], ...tickets]));
  for (const bookType of ['xls', 'ods', 'xlsm']) {
    const bytes = write(book, { type: 'buffer', bookType });
    assert.deepEqual((await read(bytes)).examples, examples, bookType);
    const written = await label(bytes);
    assert.deepEqual((await read(written)).examples, examples, bookType);
    assert.doesNotMatch(
      strFromU8(unzipSync(written)['[Content_Types].xml']),
      /macroEnabled\.main\+xml/,
    );
  }
});

test('a web page that is named .xls is refused, and not read as lines', async () => {
  const options = { name: 'export.xls', unlabelled: true };
  const page = '\ufeff<html><table>\n<tr><td>hello</td></tr>\n</table></html>';
  await assert.rejects(open(page, options), { code: 'BAD_FILE', message: /HTML.*\.xlsx/ });
  assert.equal((await open('id\ttext\n1\thello\n', options)).format, 'csv');
});
