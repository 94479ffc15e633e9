import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { parseJsonLines, workspace } from '../support/cli.js';
import { cleanCsv, examples, jsonLines } from '../support/tickets.js';

const model = await train(examples);
const files = { m: model.save() };
const plain = ({ label, probability }) => `${label}\t${probability.toFixed(4)}`;
const repeated = (block, times) =>
  Readable.from(
    (function* () {
      for (let done = 0; done < times; done++) yield block;
    })(),
  );

test('by default each line of standard input gets its sentiment', async (t) => {
  const lines = ['I love it, really', '', 'awful, just awful'];
  const expected = (await loadSentiment())
    .predictBatch(lines)
    .map((result, row) => (lines[row] === '' ? '\t\n' : `${plain(result)}\n`));
  const cli = workspace(t);
  assert.equal(cli.output('predict', lines.join('\n')), expected.join(''));
  assert.equal(cli.output('predict', ''), '');
});

test('a table comes back with two more columns', (t) => {
  const cli = workspace(t, { ...files, 'a.csv': 'id,Post\n7,the app crashes\n8,=my card\n' });
  const chance = (text) => model.predict(text).probability.toFixed(4);
  const expected = `id,Post,label,probability\n7,the app crashes,bug,${chance('the app crashes')}\n8,"'=my card",billing,${chance('=my card')}\n`;
  assert.equal(cli.output('predict a.csv -m m'), expected);
  assert.match(cli.output('predict -m m', 'id\ttext\n7\tmy card\n'), /\n7\tmy card\tbilling\t0/);
  cli.output('predict a.csv -m m -o b.csv');
  assert.equal(String(cli.read('b.csv')), `\ufeff${expected}`);
});

test('JSON results hold the prediction, the line and the untouched row', (t) => {
  const rows = [{ text: 'the app crashes', label: 'old', tags: [1] }, { text: 'purple giraffe' }];
  const results = parseJsonLines(
    workspace(t, files).output('predict -m m --threshold 0.6', jsonLines(rows)),
  );
  assert.deepEqual(
    results,
    rows.map((input, row) => ({
      ...model.predict(input.text, { threshold: 0.6 }),
      line: row + 1,
      input,
    })),
  );
  assert.equal(results[1].label, null);
});

test('a fault late in the input leaves the output file as it was', (t) => {
  const cli = workspace(t, {
    ...files,
    'a.csv': `${cleanCsv}${'fine,bug\n'.repeat(50_000)}"open,bug\n`,
    out: 'old',
  });
  const { status, stderr } = cli.run('predict a.csv -m m -o out');
  assert.equal(status, 1);
  assert.match(stderr, /^error: a.csv: The row on line 50014/);
  assert.deepEqual([String(cli.read('out')), cli.list()], ['old', ['a.csv', 'm', 'out']]);
});

test('each line is answered before the next is sent', async (t) => {
  const child = workspace(t, files).start('predict -m m');
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const text of ['card', 'it crashes, again']) {
    child.stdin.write(`${text}\n`);
    assert.equal((await answers.next()).value, plain(model.predict(text)));
  }
  child.stdin.end();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('more rows than the heap could hold are all answered', async (t) => {
  const child = workspace(t, files).start('predict -m m', ['--max-old-space-size=32']);
  child.stdin.write('text,note\n');
  repeated(`the app crashes,${'x'.repeat(200)}\n`.repeat(1000), 300).pipe(child.stdin);
  let lines = 0;
  for await (const line of createInterface(child.stdout)) lines += line.includes(',bug,');
  assert.equal(lines, 300_000);
});

test('endless input ends quietly when the reader leaves', async (t) => {
  const child = workspace(t, files).start('predict -m m');
  repeated('my card\n'.repeat(1000), Infinity).pipe(child.stdin);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  assert.deepEqual(await Promise.all([readAll(child.stderr), once(child, 'exit')]), [
    '',
    [0, null],
  ]);
});

test(
  'Ctrl-C leaves no part of a file behind',
  { skip: process.platform === 'win32' },
  async (t) => {
    const cli = workspace(t, { ...files, out: 'old' });
    const child = cli.start('predict -m m -o out');
    child.stdin.write('my card\n');
    while (cli.list().length < 3 && child.exitCode === null) await sleep(20);
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
    assert.deepEqual([String(cli.read('out')), cli.list()], ['old', ['m', 'out']]);
  },
);
