import assert from 'node:assert/strict';
import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { load, train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import vectors from 'textlogit/vectors/en';
import { workspace } from '../support/cli.js';
import {
  cleanCsv,
  csv,
  equivalentFiles,
  examples,
  jsonLines,
  tickets,
} from '../support/tickets.js';

const bytesOf = async (rows, options) =>
  Buffer.from((await train(rows, { vectors, ...options })).save());

test("equivalent files give the library's model, byte for byte", async (t) => {
  const cli = workspace(t, equivalentFiles);
  const expected = await bytesOf(examples);
  for (const name of [
    'semicolons-bom-crlf.csv',
    'no-header.csv',
    'utf-16le.txt',
    'array.json',
    'fasttext.txt',
  ]) {
    cli.output(`train ${name} -o m`);
    assert.deepEqual(cli.read('m'), expected, name);
  }
  assert.match(
    cli.output('train - -o m', cleanCsv),
    /3 labels \(billing, bug, feature\) from 12 rows/,
  );
  assert.deepEqual(cli.read('m'), expected);
});

test('flags reach the library as its options', async (t) => {
  const cli = workspace(t, { 'a.csv': cleanCsv });
  for (const [flags, options] of [
    [
      '-C 2 --l1-ratio 0.5 --class-weight balanced',
      { C: 2, l1Ratio: 0.5, classWeight: 'balanced' },
    ],
    [
      '--word-ngrams 1 --no-char-ngrams --stem --stop-words',
      { wordNgrams: [1, 1], charNgrams: false, stem: true, stopWords: true, vectors: [] },
    ],
    [
      '--naive-bayes --negation --char-ngrams 3-4',
      { naiveBayes: true, negation: true, charNgrams: [3, 4], vectors: [] },
    ],
    ['--preset classic', { preset: 'classic', vectors: [] }],
    ['--no-word-ngrams', { wordNgrams: false, vectors: [] }],
    ['--no-vectors', { vectors: [] }],
    ['--fallback-label other', { fallbackLabel: 'other' }],
    ['--fallback-label BUG', { fallbackLabel: 'bug' }],
  ]) {
    cli.output(`train a.csv -o m ${flags}`);
    assert.deepEqual(cli.read('m'), await bytesOf(examples, options), flags);
  }
});

test("--base continues from a model, under that model's spellings", async (t) => {
  const cli = workspace(t, { 'a.csv': 'text,label\nthis slaps,Positive\nso mid,NEGATIVE\n' });
  cli.output('train a.csv -o m --base sentiment --vectors en');
  const rows = [
    { text: 'this slaps', label: 'positive' },
    { text: 'so mid', label: 'negative' },
  ];
  assert.deepEqual(cli.read('m'), await bytesOf(rows, { base: await loadSentiment() }));
});

test("--base says so when the rows' labels replace its own", async (t) => {
  const cli = workspace(t, { base: (await train(examples)).save() });
  const notes = (rows) => cli.run('train - -o m --base base --no-vectors', jsonLines(rows)).stderr;
  const added = [
    { text: 'reset my password', label: 'login' },
    { text: 'hello there', label: 'greeting' },
  ];
  assert.match(notes(added), /new model lacks them \("billing", "bug"/);
  assert.equal(notes([...added, examples[0]]), '');
});

test('--max-bytes is kept, or the old model is', async (t) => {
  const cli = workspace(t, { 'a.csv': cleanCsv });
  const limit = Math.floor(JSON.parse(cli.output('train a.csv -o m --json')).bytes / 2);
  cli.output(`train a.csv -o m --max-bytes ${limit / 1000}KB`);
  const small = cli.read('m');
  assert.ok(small.length <= limit);
  assert.equal((await load(small)).labels.length, 3);
  assert.equal(cli.run('train a.csv -o m --max-bytes 5').status, 1);
  assert.deepEqual([cli.read('m'), cli.list()], [small, ['a.csv', 'm']]);
});

test(
  'a replaced model keeps its permissions and its links',
  { skip: process.platform === 'win32' },
  async (t) => {
    const cli = workspace(t, { 'a.csv': cleanCsv, real: 'old' });
    chmodSync(cli.path('real'), 0o600);
    symlinkSync('real', cli.path('link'));
    cli.output('train a.csv -o link');
    assert.ok(lstatSync(cli.path('link')).isSymbolicLink());
    assert.equal(statSync(cli.path('real')).mode & 0o777, 0o600);
    assert.deepEqual(cli.read('real'), await bytesOf(examples));
  },
);

test('columns in doubt are named with the flag that settles it', async (t) => {
  const rows = [
    ['Post', 'Team', 'Mood'],
    ...tickets.map((row, index) => [...row, index % 2 ? 'calm' : 'cross']),
  ];
  const cli = workspace(t, { 'a.csv': csv(rows) });
  const { status, stderr } = cli.run('train a.csv -o m');
  assert.equal(status, 2);
  assert.match(stderr, /"Team" \(2\), "Mood" \(3\).*--label/);
  for (const flags of ['--label team', '--text 1 --label 2']) {
    cli.output(`train a.csv -o m ${flags}`);
    const metadata = { columns: { text: ['Post'], label: 'Team', features: {} } };
    assert.deepEqual(cli.read('m'), await bytesOf(examples, { metadata }));
  }
});

test('notices go to standard error', (t) => {
  const { stdout, stderr } = workspace(t).run(
    'train - -o m --json',
    `${cleanCsv}later,\nit crashes,BUG\n`,
  );
  assert.match(stderr, /1 row without a label \(line 14\)[^]*"BUG" as "bug"/);
  const { rows, unlabelled } = JSON.parse(stdout);
  assert.deepEqual([rows, unlabelled], [13, 1]);
});

test('each failure has one line that names the cause, an exit code, and no effect', (t) => {
  const cli = workspace(t, {
    'a.csv': cleanCsv,
    'latin.csv': Buffer.from('text,label\ncaf\xe9,a\n', 'latin1'),
    'one.csv': 'text,label\na,x\nb,x\n',
    'weight.jsonl': `\n\n${jsonLines([...examples, { ...examples[0], weight: -1 }])}`,
  });
  const before = cli.list();
  for (const [command, code, message] of [
    ['train nothing.csv -o m', 1, /nothing.csv: no such file/],
    ['train a.csv -o nowhere/m', 1, /nowhere.m: no such file/],
    ['train a.csv -o ./a.csv', 2, /would replace the input/],
    ['train latin.csv -o m', 1, /latin.csv.*--encoding/],
    ['train one.csv -o m', 1, /one.csv.*label/],
    ['train weight.jsonl -o m', 1, /weight.jsonl: Line 15: Expected.*weight/],
    ['train a.csv -o m --base a.csv', 1, /a.csv.*model/],
    ['train a.csv -o m --text body', 2, /no column "body".*"text" \(1\)/],
    ['train a.csv -o m --max-bytes big', 2, /200KB/],
    ['train a.csv -o m --word-ngrams 3-1', 2, /^error: Expected.*--word-ngrams/],
    ['train a.csv -o m --preset classic --word-ngrams 2', 2, /--preset classic uses no n-grams/],
    ['train a.csv -o m --encoding macRoman', 2, /"macRoman" is unknown/],
    ['train a.csv -o m --max-bytes 5', 1, /Raise --max-bytes/],
    ['train a.csv -o m --base sentiment --stem', 2, /--base cannot be used with --stem/],
    ['train a.csv -o m --header-line 99', 2, /cannot be on line 99/],
    ['train a.csv -o m --header-line 3-1', 2, /such as 1-3/],
    ['train a.csv -o m --sheet 1', 2, /--sheet is for workbooks/],
    ['train a.csv -o m --text 1 --feature text', 2, /--text and --feature name the same/],
    ['train a.csv -o one.csv', 2, /name of a data file/],
    ['predict a.csv -o b.ods', 2, /\.ods files are not written/],
    ['predict a.csv -o b.xlsx --json', 2, /--json cannot be written to a \.xlsx/],
    ['train a.csv -o -', 2, /takes a file name/],
    ['train a.csv', 2, /--output/],
    ['test a.csv --model sentiment --stem', 2, /cannot be used with/],
    ['trian', 2, /train/],
  ]) {
    const { status, stdout, stderr } = cli.run(command);
    assert.deepEqual([status, stdout], [code, ''], command);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
  assert.deepEqual([cli.list(), String(cli.read('a.csv'))], [before, cleanCsv]);
});

test('--help names the commands, and --version the release', (t) => {
  const cli = workspace(t);
  const { version } = createRequire(import.meta.url)('textlogit/package.json');
  assert.match(cli.output('--help'), /train[^]*test[^]*predict/);
  assert.equal(cli.output('--version'), `${version}\n`);
});
