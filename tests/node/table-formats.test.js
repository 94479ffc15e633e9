import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { guessColumns, openTable } from 'textlogit/table';
import { cellsOf, chunked, open, read } from '../support/table.js';
import { cleanCsv, csv, equivalentFiles, examples, tickets } from '../support/tickets.js';

for (const [name, content] of Object.entries(equivalentFiles)) {
  test(`${name} holds the tickets, with or without its name, in chunks of any size`, async () => {
    assert.deepEqual((await read(content, { name })).examples, examples);
    assert.deepEqual((await read(chunked(content, 1))).examples, examples);
    assert.deepEqual((await read(chunked(gzipSync(content), 7))).examples, examples);
  });
}

test('random cells survive quoting and chunking, and keep their line numbers', async () => {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const pieces = ['a', 'é', '😡', ' ', ',', ';', '"', '""', '\n', '\r\n', '\r', '\t'];
  const cell = () =>
    `x${Array.from({ length: below(6) }, () => pieces[below(pieces.length)]).join('')}`;
  for (let round = 0; round < 200; round++) {
    const rows = Array.from({ length: 1 + below(20) }, () => [cell(), cell(), cell()]);
    const delimiter = [',', ';', '\t'][below(3)];
    const content = csv([['text', 'label', 'note'], ...rows], delimiter, ['\n', '\r\n'][below(2)]);
    const table = await open(chunked(content, 1 + below(40)));
    let line = 2;
    const expected = rows.map((cells, index) => {
      const [position, sheetRow] = [line, index + 2];
      line += cells.join('').split('\n').length;
      return position === sheetRow ? { position, cells } : { position, sheetRow, cells };
    });
    assert.deepEqual(table.sample, expected, JSON.stringify(content));
  }
});

test('a stray quote in TSV is text, and swallows no row', async () => {
  const rows = [
    ['"Great" film', 'a'],
    ['"never closed', 'b'],
    ['plain', 'a'],
    ['a 5 inch nail, 5"', 'b'],
    ['"cut ""short"" by', 'a'],
    ['plain', 'b'],
    ['the end"', 'b'],
    ['"last', 'a'],
  ];
  const content = [['text', 'label'], ...rows].map((row) => `${row.join('\t')}\n`).join('');
  assert.deepEqual(await cellsOf(await open(content)), rows);
});

test('a TSV text wholly in quotes keeps them only where the file does not quote', async () => {
  const textsOf = async (...lines) =>
    (await cellsOf(await open(lines.map((line) => `${line}\tlabel\n`).join('')))).map(
      ([text]) => text,
    );
  assert.deepEqual(await textsOf('text', '"Great"', 'a 5" nail', '"two\nlines"'), [
    '"Great"',
    'a 5" nail',
    'two\nlines',
  ]);
  assert.deepEqual(await textsOf('text', '"Great"', '"a 5"" nail"'), ['Great', 'a 5" nail']);
  assert.equal((await textsOf('"text"', '"Great"', '"a 5\\" nail"'))[0], 'Great');
});

test('an empty CSV file gets no notice about its first row', async () => {
  assert.deepEqual((await open('', { name: 'a.csv' })).notices, []);
});

test('a label that is also a column name does not make its row a header', async () => {
  const rows = tickets.map(([text, label]) => [text, label === 'billing' ? 'feedback' : label]);
  assert.deepEqual(await cellsOf(await open(csv(rows))), rows);
});

test('a header stays one when its names also occur as data', async () => {
  for (const header of [
    ['Message', 'Category'],
    ['text', 'bug'],
    ['text', '2024'],
  ]) {
    const rows = [...tickets, ['message', 'bug'], ['text', 'feature']];
    assert.deepEqual(await cellsOf(await open(csv([header, ...rows]))), rows);
  }
});

test('options replace the guesses', async () => {
  assert.equal((await open(cleanCsv, { header: false })).sample.length, tickets.length + 1);
  assert.deepEqual((await open('a,b\nc,d\n', { header: true })).columns, ['a', 'b']);
  assert.deepEqual(await cellsOf(await open('a~b,c\n', { delimiter: '~' })), [['a', 'b,c']]);
  assert.deepEqual(await cellsOf(await open('["a"]\n', { format: 'lines' })), [['["a"]']]);
});

test('sentences to label stay whole lines, blank ones included', async () => {
  for (const lines of [
    ['I love it, really', 'bad, very bad'],
    ['good,really'],
    ['over the hills,', 'and far away,'],
    ['it was fine,not more', 'we paid 1,000 for it'],
    ['Feedback; none so far', 'fine', 'so-so'],
    ['"Wow" is the word', '', '  ', 'text'],
    ['[urgent] help me', '{sigh} again'],
  ]) {
    const table = await open(lines.join('\n'), { unlabelled: true });
    assert.deepEqual((await cellsOf(table)).flat(), lines);
  }
});

test('a CSV file of one column loses its header and quotes, but no comma', async () => {
  for (const top of ['text\n', 'Export\nReview\n', '# one\n# two\ntext\n']) {
    const table = await open(`${top}"a, b"\nc, d\ne\n`, { name: 'x.csv', unlabelled: true });
    assert.deepEqual(await cellsOf(table), [['a, b'], ['c, d'], ['e']]);
  }
});

test('columns that are in doubt come back as several candidates, or none', async () => {
  const guess = async (header, toRow) =>
    guessColumns(await open(csv([header, ...tickets.map(toRow)])));
  assert.deepEqual(
    await guess(['text', 'category', 'sentiment'], (row, at) => [...row, at % 2 ? 'sad' : 'glad']),
    {
      text: [0],
      label: [1, 2],
    },
  );
  assert.deepEqual(
    await guess(['ask', 'reply', 'label'], ([text, label]) => [text, `Re: ${text}`, label]),
    { text: [0, 1], label: [2] },
  );
  assert.deepEqual(await guess(['id', 'text'], ([text], id) => [id, text]), {
    text: [1],
    label: [],
  });
  assert.deepEqual(
    await guess(['when', 'label'], ([, label], day) => [`2024-03-${day + 10}T09:00Z`, label]),
    { text: [], label: [1] },
  );
  assert.deepEqual(await guess(['comments', 'post', 'label'], (row, amount) => [amount, ...row]), {
    text: [1],
    label: [2],
  });
});

test('a named encoding is read rightly', async () => {
  const bytes = Buffer.from('text,label\nit\x92s \x805 at the caf\xe9,a\n', 'latin1');
  assert.equal(
    (await read(bytes, { encoding: 'windows-1252' })).examples[0].text,
    'it’s €5 at the café',
  );
  await assert.rejects(read(bytes, { encoding: 'klingon' }), { code: 'BAD_OPTION' });
});

for (const [what, content, code, message] of [
  ['Windows-1252', Buffer.from('text,label\ncaf\xe9,a\n', 'latin1'), 'BAD_ENCODING', /CSV UTF-8/],
  [
    'UTF-16 without a mark',
    Buffer.from('text,label\na,b\n', 'utf16le'),
    'BAD_ENCODING',
    /not UTF-8/,
  ],
  ['a cut workbook', 'PK\x03\x04\x14\0\0\0', 'BAD_FILE', /Excel workbook.*CSV UTF-8/],
  [
    'a cut old workbook',
    Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    'BAD_FILE',
    /Excel workbook.*damaged/,
  ],
  ['a cut gzip file', gzipSync(cleanCsv).subarray(0, 90), 'BAD_FILE', /gzip.*cut short/],
  ['an unclosed quote', `${cleanCsv}"oops,bug\nmore,bug\n`, 'BAD_FILE', /line 14.*quote/],
  ['an unquoted comma', `${cleanCsv}one, two,bug\n`, 'BAD_FILE', /Line 14 has 3 cells/],
  [
    'a broken JSON line',
    '{"text":"a","label":"b"}\n\n{"text":\n',
    'BAD_FILE',
    /Line 3 is not valid JSON/,
  ],
  ['an object as text', '[{"text":{},"label":"b"}]', 'BAD_FILE', /Item 1 has a list or an object/],
  ['a header alone', 'text,label\n', 'NO_EXAMPLES', /no rows/],
  ['an empty label column', 'text,label\na,\n', 'NO_EXAMPLES', /No row has a label/],
  ['an empty text column', 'text,label\n,a\n', 'NO_EXAMPLES', /any text/],
]) {
  test(`${what} is refused with the cause`, () => assert.rejects(read(content), { code, message }));
}

test('rows are read only as they are asked for', async () => {
  let blocks = 0;
  async function* endless() {
    yield Buffer.from('text,label\n');
    for (; ; blocks++) yield Buffer.from('some words,a\n'.repeat(5000));
  }
  let batches = 0;
  for await (const rows of (await open(endless())).batches) {
    assert.ok(rows.length <= 5000);
    if (++batches === 20) break;
  }
  assert.ok(blocks <= 20, `read ${blocks} blocks`);
});

test('joined exports give all their rows, and no header among them', async () => {
  for (const header of [
    ['text', 'label'],
    ['Anliegen', 'Bereich'],
    ['"text"', '"label"'],
  ]) {
    const part = `\ufeff${header.join()}\r\n${csv(tickets, ',', '\r\n')}`;
    assert.deepEqual((await read(part + part)).examples, [...examples, ...examples]);
  }
  await assert.rejects(read(`${cleanCsv}label,text\nbug,it broke\n`), /Line 14.*another order/);
});

test('joined gzip files are one file, wherever the chunks end', async () => {
  const parts = [gzipSync(cleanCsv), gzipSync(csv(tickets))];
  for (const size of [1, parts[0].length, 10_000]) {
    const dataset = await read(chunked(Buffer.concat(parts), size));
    assert.deepEqual(dataset.examples, [...examples, ...examples]);
  }
  const altered = Buffer.from(parts[0]);
  altered[altered.length - 6] ^= 1;
  await assert.rejects(read(altered), /gzip file is damaged/);
});

test('two stray quotes in CSV swallow no row', async () => {
  for (const [header, toRow] of [
    [['text', 'label'], (text, at) => [text, ['bug', 'billing'][at % 2]]],
    [['id', 'text'], (text, at) => [String(at), text]],
    [['text'], (text) => [text]],
  ]) {
    const texts = Array.from({ length: 1000 }, (_, at) => `ticket number ${at}`);
    [texts[100], texts[900]] = ['"Never again', 'a screen of 5"'];
    const rows = texts.map(toRow);
    const table = await open([header, ...rows].join('\n'), { name: 'a.csv' });
    assert.deepEqual(await cellsOf(table), rows);
    assert.match(table.notices.join(), /opening quote on line 102 as text/);
  }
});

test('nor do many short pairs of them', async () => {
  const texts = ['"Never', 'plain words', 'a nail of 5"', 'more words', 'the end'];
  const rows = Array.from({ length: 100 }, (_, at) => [texts[at % 5], ['a', 'b'][at % 2]]);
  assert.deepEqual(await cellsOf(await open([['text', 'label'], ...rows].join('\n'))), rows);
});

test('the user can say whether quotes are text', async () => {
  const content = 'id,text\n1,"I paid\n2,000 or so"\n3,fine\n';
  assert.equal((await cellsOf(await open(content, { quotes: true }))).length, 2);
  assert.deepEqual(await cellsOf(await open('id,text\n1,"Wow" it is\n', { quotes: false })), [
    ['1', '"Wow" it is'],
  ]);
});

test('spaces after some delimiters do not cut a quoted text', async () => {
  const content =
    'id, text, label\n1, hello, bug\n2,"charged twice, please refund", billing\n3, "a, ""b""",bug\n';
  assert.deepEqual(await cellsOf(await open(content)), [
    ['1', 'hello', 'bug'],
    ['2', 'charged twice, please refund', 'billing'],
    ['3', 'a, "b"', 'bug'],
  ]);
});

test('a short table with unquoted commas is still a table', async () => {
  for (const header of ['id,text\n', 'Nr,Meinung\n', '']) {
    const content = `${header}1,good, really\n2,slow, late, cold\n3,fine\n`;
    assert.equal((await open(content, { unlabelled: true })).columns.length, 2, header);
  }
});

test('blank rows are kept when the rows are to be labelled', async () => {
  const options = { name: 'a.csv', unlabelled: true };
  assert.deepEqual((await cellsOf(await open('text\na\n\n""\nb\n', options))).flat(), [
    'a',
    '',
    '',
    'b',
  ]);
  assert.equal((await cellsOf(await open('id,text\n1,a\n,\n3,b\n', options))).length, 3);
});

test('a carriage return is text, unless it is how the lines end', async () => {
  const lines = async (content) =>
    (await cellsOf(await open(content, { unlabelled: true }))).flat();
  assert.deepEqual(await lines('good\rmore\nbad\n'), ['good\rmore', 'bad']);
  assert.deepEqual(await lines('good\rmore\rbad'), ['good', 'more', 'bad']);
  assert.deepEqual(await lines('text,id\r\n"a\r\nb",1\r\n'), ['a\r\nb', '1']);
  assert.deepEqual(await lines('text,id\r"a\nb",1\r'), ['a\nb', '1']);
  assert.deepEqual(await lines('__label__a\u00a0b some text\r\n'), ['some text', 'a\u00a0b']);
});

test('bytes are read from whatever holds them', async () => {
  const bytes = Buffer.from(cleanCsv);
  const safariStream = new Blob([bytes]).stream();
  safariStream[Symbol.asyncIterator] = undefined;
  for (const source of [bytes, new Uint8Array(bytes).buffer, new Response(bytes), safariStream])
    assert.deepEqual(await cellsOf(await openTable(source)), tickets);
  await assert.rejects(openTable(new Response('Not found', { status: 404 })), /answered 404/);
  await assert.rejects(openTable('a.csv'), { code: 'BAD_ARGUMENT' });
});
