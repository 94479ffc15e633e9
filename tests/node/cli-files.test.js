import assert from 'node:assert/strict';
import { closeSync, openSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { load, train } from 'textlogit';
import vectors from 'textlogit/vectors/en';
import { parseJsonLines, workspace } from '../support/cli.js';
import { cellsOf, open } from '../support/table.js';
import { cleanCsv, csv, examples, jsonLines, tickets } from '../support/tickets.js';
import { workbook } from '../support/workbook.js';

const mails = tickets.map(([text, label]) => [text, 'Dear team, see above', label]);
const mailCsv = csv([['subject', 'body', 'label'], ...mails]);

test('several text columns are all read, and the model remembers them', async (t) => {
  const cli = workspace(t, { 'a.csv': mailCsv });
  cli.output('train a.csv -o m --text subject --text body');
  const rows = mails.map(([subject, body, label]) => ({ text: `${subject}\n${body}`, label }));
  const expected = (await train(rows, { vectors })).predict('my card\nhello');
  const [result] = parseJsonLines(
    cli.output('predict -m m --json', 'Body,text,Subject\nhello,crashes,my card\n'),
  );
  assert.deepEqual([result.label, result.probability], [expected.label, expected.probability]);
  assert.match(cli.output('predict -m m', 'my card\n'), /^billing/);
  assert.match(cli.output('test a.csv -m m'), /Accuracy +100/);

  const { status, stderr } = cli.run('predict -m m', 'id,body\n1,hello\n');
  assert.equal(status, 2);
  assert.match(stderr, /reads the column "subject", which this file lacks.*--text/);
  cli.output('predict -m m --text body', 'id,body\n1,hello\n');
});

test('corrections under plain names leave the columns that the base remembers', (t) => {
  const cli = workspace(t, { 'a.csv': csv([['Message', 'Team'], ...tickets]) });
  cli.output('train a.csv -o m --no-vectors');
  cli.output('train - -o m --no-vectors --base m', 'text,label\nreset my password,bug\n');
  assert.match(cli.output('predict -m m', 'id,Message\n1,reset my password\n'), /password,bug/);
});

test('feature columns are learnt from, and remembered with their kinds', async (t) => {
  const rows = Array.from({ length: 40 }, (_, at) => ['hello', at, at < 20 ? 'small' : 'large']);
  const cli = workspace(t, { 'a.csv': csv([['text', 'seats', 'label'], ...rows]) });
  cli.output('train a.csv -o m --feature seats');
  assert.deepEqual((await load(cli.read('m'))).metadata.columns.features, { seats: 'number' });
  const labelsOf = (flags, input) =>
    parseJsonLines(cli.output(`predict -m m --json ${flags}`, input)).map(({ label }) => label);
  assert.deepEqual(labelsOf('', 'seats,text\n2,hello\n38,hello\n'), ['small', 'large']);
  assert.deepEqual(labelsOf('--feature size', 'size,text\n2,hello\n38,hello\n'), [
    'small',
    'large',
  ]);
  assert.match(
    cli.run('predict -m m', 'id,text\n1,hello\n').stderr,
    /"seats", which this file lacks/,
  );
});

test('one message names all the columns that are in doubt', (t) => {
  const rows = tickets.map(([text, label], at) => [
    text,
    `Re: ${text}`,
    label,
    at % 2 ? 'calm' : 'cross',
  ]);
  const { stderr } = workspace(t).run('test -', csv([['Ask', 'Reply', 'Team', 'Mood'], ...rows]));
  assert.match(stderr, /text could be.*"Reply".*label could be.*"Mood".*--text and --label/);
});

test("an export's own features are not given to a model that has none", (t) => {
  for (const features of [{ wifi: true }, { size: { width: 3 } }, [1, 2]]) {
    const output = workspace(t).output('predict', jsonLines([{ text: 'I love it', features }]));
    assert.equal(JSON.parse(output).label, 'positive');
  }
});

test('the output is what its name says, and an empty text keeps its row', async (t) => {
  const cli = workspace(t, { 'a.csv': 'id,text\n007,I love it\n8,\n' });
  const written = (name, flags = '') => (
    cli.output(`predict a.csv -o ${name} ${flags}`),
    cli.read(name)
  );
  const results = parseJsonLines(cli.output('predict a.csv --json'));
  assert.deepEqual(
    results.map(({ label }) => label),
    ['positive', null],
  );
  assert.deepEqual(JSON.parse(written('b.json')), results);
  assert.deepEqual(JSON.parse(gunzipSync(written('b.JSON.gz', '--json'))), results);
  assert.deepEqual(parseJsonLines(String(written('b.jsonl'))), results);
  assert.deepEqual(gunzipSync(written('b.csv.gz')), written('b.csv'));
  const sheet = await open(written('b.xlsx'));
  assert.deepEqual(
    (await cellsOf(sheet)).map((cells) => cells.slice(0, 3)),
    [
      ['007', 'I love it', 'positive'],
      ['8', '', ''],
    ],
  );
  assert.match(cli.run('predict a.csv').stderr, /no label to 1 row without text \(line 3\)/);
});

test('a key that is first met late in a file has its column', (t) => {
  const rows = [...Array(20_000).fill({ text: 'fine' }), { text: 'good', late: 5 }];
  const lines = workspace(t, { 'a.jsonl': jsonLines(rows) })
    .output('predict a.jsonl --csv')
    .split('\n');
  assert.equal(lines[0], 'text,late,label,probability');
  assert.match(lines.at(-2), /^good,5,positive/);
});

test('a file that is redirected to the input is not replaced', (t) => {
  const cli = workspace(t, { rows: cleanCsv });
  for (const command of ['train - -o rows', 'predict -o rows']) {
    const input = openSync(cli.path('rows'));
    const { status, stderr } = cli.run(command, input);
    closeSync(input);
    assert.deepEqual([status, String(cli.read('rows'))], [2, cleanCsv]);
    assert.match(stderr, /would replace the input/);
  }
});

test('a mistake is pointed at by its spreadsheet row and its id', async (t) => {
  const rows = [
    ['Ticket ID', 'text', 'label'],
    ['T-1', 'my card\nand\ninvoice', 'billing'],
    ['T-2', 'the app crashes', 'feature'],
  ];
  const cli = workspace(t, {
    m: (await train(examples)).save(),
    'a.csv': csv(rows),
    'a.xlsx': workbook({ Other: [['text', 'label'], ...tickets], Mine: rows }),
  });
  assert.match(cli.output('test a.csv -m m'), /row +line +id +given.*\n +3 +5 +T-2 +feature/);
  assert.match(cli.output('test a.xlsx -m m --sheet mine'), /row +id +given.*\n +3 +T-2 +feature/);
  const [{ line, sheetRow, id }] = JSON.parse(cli.output('test a.csv -m m --json')).mistakes;
  assert.deepEqual([line, sheetRow, id], [5, 3, 'T-2']);
});

test('--min-accuracy fails below its share, after the report', async (t) => {
  const rows = [...tickets.slice(0, 3), ['the app crashes', 'billing']];
  const cli = workspace(t, {
    m: (await train(examples)).save(),
    'a.csv': csv([['text', 'label'], ...rows]),
  });
  cli.output('test a.csv -m m --min-accuracy 0.75');
  const { status, stdout, stderr } = cli.run('test a.csv -m m --min-accuracy 0.76 --json');
  assert.deepEqual([status, JSON.parse(stdout).accuracy], [1, 0.75]);
  assert.match(stderr, /75\.0%.*below --min-accuracy 0\.76/);
});

test('the readers of workbooks, YAML and gzip are loaded only for such files', (t) => {
  const cli = workspace(t, {
    'loaded.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join()));",
    'a.xlsx': workbook({ A: tickets }),
  });
  const loaded = (command) => cli.run(command, cleanCsv, ['--require', './loaded.cjs']).stderr;
  assert.doesNotMatch(loaded('predict'), /node_modules.(@e965|fflate|yaml|pako)/);
  assert.match(loaded('predict a.xlsx'), /node_modules.@e965/);
});
