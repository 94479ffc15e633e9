import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, splitFolds, train } from 'textlogit';
import vectors from 'textlogit/vectors/en';
import { workspace } from '../support/cli.js';
import { cleanCsv, csv, examples, jsonLines } from '../support/tickets.js';

test("--json is the library's cross-validation, with lines and texts", async (t) => {
  const cli = workspace(t, { 'a.csv': `Title\n${cleanCsv}please add it,bug\n` });
  const rows = [...examples, { text: 'please add it', label: 'bug' }];
  const expected = await crossValidate(rows, { folds: 3, seed: 7, vectors });
  assert.ok(expected.mistakes.length > 0);
  assert.deepEqual(JSON.parse(cli.output('test a.csv --folds 3 --seed 7 --json')), {
    ...expected,
    mistakes: expected.mistakes.map((mistake) => ({
      ...mistake,
      line: mistake.row + 3,
      text: rows[mistake.row].text,
    })),
    vectors: ['en'],
    unlabelled: 0,
    empty: 0,
    notices: ['Skipped line 1, above the header.'],
  });
});

test('the report points at the line of a wrong label, and names unknown ones', async (t) => {
  const cli = workspace(t, {
    m: (await train(examples)).save(),
    'a.csv': `${cleanCsv}\nunsorted,\n"the app\ncrashes",BILLING\nhello,greeting\n`,
  });
  const report = cli.output('test a.csv --model m');
  assert.match(report, /on 14 rows\n +Accuracy +85\.7%/);
  assert.match(report, /model lacks.*"greeting"/);
  assert.match(report, /\n +16 +16 +billing +[\d.]+% +bug +the app crashes\n/);
});

test('a file with none of the model’s labels has no log loss', async (t) => {
  const cli = workspace(t, { m: (await train(examples)).save() });
  const report = cli.output('test - --model m', 'text,label\nhello,greeting\nbye,parting\n');
  assert.match(report, /Log loss +none/);
});

test('many labels get a list of confusions in place of a matrix', (t) => {
  const rows = Array.from({ length: 150 }, (_, row) => [`word${row % 25}`, `label${row % 50}`]);
  const report = workspace(t).output('test - --folds 2', csv([['text', 'label'], ...rows]));
  assert.match(report, /40 labels of 50[^]*Commonest confusions/);
});

test('the report counts the folds that there were, not those that were asked for', (t) => {
  const rows = examples.map((row, at) => ({ ...row, customer: at % 3 }));
  const report = workspace(t).output('test - --group customer', jsonLines(rows));
  assert.match(report, /^Cross-validated in 3 folds/);
});

test('multi-label files are trained on, tested and predicted', (t) => {
  const rows = examples.map(({ text, label }) => ({
    text,
    labels: /card/.test(text) ? [label, 'card'] : [label],
  }));
  const cli = workspace(t, { 'a.jsonl': jsonLines(rows) });
  assert.match(cli.output('train a.jsonl -o m'), /4 labels.*12 multi-label rows/);
  assert.match(cli.output('test a.jsonl --model m'), /Precision at 1 +100\.0%/);
  assert.match(cli.output('test a.jsonl'), /Micro F1/);
  const [labels] = cli.output('predict --model m', rows[0].text).split('\t');
  assert.deepEqual(labels.split('|').sort(), ['billing', 'card']);
});

test('no text or label can drive the terminal', (t) => {
  const label = '\x1b]0;title\x07\u009b2J\u202e';
  const rows = [
    ...examples,
    { text: 'wipe', label },
    { text: `app crashes ${label}`, label: 'billing' },
    { text: 'x', label: ` ${label}` },
  ];
  const cli = workspace(t, { 'a.jsonl': jsonLines(rows) });
  for (const command of [
    'train a.jsonl -o m',
    'test a.jsonl',
    'test a.jsonl --json',
    'predict a.jsonl -m m',
    'predict -m m',
  ]) {
    const { stdout, stderr } = cli.run(command, 'wipe\n');
    assert.match(stdout, /\\u001b/, command);
    assert.doesNotMatch(stdout + stderr, /(?![\n\t])[\p{Cc}\u202e]/u, command);
  }
  assert.equal(JSON.parse(cli.output('predict -m m --json', 'wipe')).label, label);
});

test('the report has the interval, the baseline and the copies', async (t) => {
  const rows = [...examples, examples[0], { ...examples[1], label: 'billing' }];
  const interval = (await crossValidate(rows, { vectors })).accuracyInterval.map(
    (end) => `${(100 * end).toFixed(1)}%`,
  );
  const report = workspace(t).output('test -', jsonLines(rows));
  assert.ok(report.includes(`95% interval ${interval.join(' to ')}`));
  assert.match(report, /Baseline +42\.9%[^]*earlier row: 2 rows, 1 of them with another label/);
});

test('--group and a category reach the library', async (t) => {
  const rows = examples.map((row, at) => ({
    ...row,
    group: `c${at % 4}`,
    features: { plan: at % 2 ? 'pro' : 'free' },
  }));
  const table = rows.map(({ text, label, group, features }) => [text, label, group, features.plan]);
  const input = csv([['text', 'label', 'customer', 'plan'], ...table]);
  const lossWith = (flags) =>
    JSON.parse(workspace(t).output(`test - --folds 2 --json --feature plan ${flags}`, input))
      .logLoss;
  assert.equal(
    lossWith('--group customer'),
    (await crossValidate(rows, { folds: 2, vectors })).logLoss,
  );
  assert.notEqual(lossWith('--group customer'), lossWith(''));
});

test('the report is the same on any number of threads, and so is an error', (t) => {
  const rows = Array.from({ length: 600 }, (_, at) => {
    const { text, label } = examples[at % examples.length];
    return { text: `${text} ${examples[(at * at) % 11].text}`, label, group: at % 50 };
  });
  const cli = workspace(t, { 'a.jsonl': jsonLines(rows) });
  for (const flags of ['--folds 10', '--no-vectors --base sentiment --class-weight balanced']) {
    const report = (threads) => cli.output(`test a.jsonl --json ${flags} --threads ${threads}`);
    assert.equal(report(3), report(1));
  }
  const { status, stderr } = cli.run('test - --threads 2', 'text,label\nsame,a\nsame,b\n');
  assert.equal(status, 1);
  assert.match(stderr, /^error: .*at least two rows/m);
});

test('folds that are trained apart, in any order, give the report of crossValidate', async () => {
  const options = { folds: 3, seed: 2 };
  const [here, there] = await Promise.all([0, 1].map(() => splitFolds(examples, options)));
  const files = [];
  for (const fold of [2, 0, 1]) files[fold] = await there.train(fold);
  assert.deepEqual(
    await here.report(async (fold) => files[fold]),
    await crossValidate(examples, options),
  );
  await assert.rejects(here.report(), { code: 'DISPOSED' });
  await assert.rejects(there.train(3), { code: 'BAD_ARGUMENT' });
  for (const folds of [here, there]) folds.dispose();
});
