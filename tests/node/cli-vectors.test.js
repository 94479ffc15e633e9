import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import { loadVectors } from 'textlogit/vectors';
import { parseJsonLines, workspace } from '../support/cli.js';
import { examples, jsonLines } from '../support/tickets.js';

const spanish = [
  { text: 'Me han cobrado dos veces este mes', label: 'billing' },
  { text: 'La aplicación se cierra cuando la abro', label: 'bug' },
];
const thai = [
  { text: 'บัตรถูกปฏิเสธ', label: 'billing' },
  { text: 'แอปค้างตลอด', label: 'bug' },
];
const labelsIn = (output) => parseJsonLines(output).map(({ label }) => label);

test('the tables are chosen from the rows and named, or given', async (t) => {
  const cli = workspace(t);
  for (const [rows, flags, codes, notice] of [
    [spanish, '', ['es'], /vectors of Spanish \(es\)\./],
    [[...examples, ...spanish], '', ['en', 'es'], /English \(en\), Spanish \(es\)/],
    [spanish, '--vectors fr --vectors EN', ['fr', 'en'], /^$/],
    [thai, '', [], /no language with word vectors/],
  ]) {
    const { stdout, stderr } = cli.run(`train - -o m --json ${flags}`, jsonLines(rows));
    assert.match(stderr, notice);
    assert.deepEqual(JSON.parse(stdout).vectors, codes);
    const expected = await train(rows, { vectors: await loadVectors(codes) });
    assert.deepEqual(cli.read('m'), Buffer.from(expected.save()));
  }
});

test('a base that takes no vectors is continued without them', async (t) => {
  const base = await train(examples, { stem: true });
  const cli = workspace(t, { base: base.save() });
  cli.output('train - -o m --base base', jsonLines(examples));
  assert.deepEqual(cli.read('m'), Buffer.from((await train(examples, { base })).save()));
});

test('--labels sorts texts by the names alone, in their language', (t) => {
  const cli = workspace(t);
  const texts = 'the invoice shows a wrong charge\nthe courier lost my parcel\n';
  const sort = (flags, input) => labelsIn(cli.output(`predict --json --labels ${flags}`, input));
  assert.deepEqual(sort('delivery,billing', texts), ['billing', 'delivery']);
  assert.deepEqual(sort('快递，软件', '我的快递还没有到\n这个程序总是崩溃\n'), ['快递', '软件']);
  assert.deepEqual(
    sort('delivery,billing --fallback-label other', `${texts}who won the world cup?\n`),
    ['billing', 'delivery', 'other'],
  );
});

test('--labels follows a file into a language that its start lacks', (t) => {
  const lines = (text, count) => `${text}\n`.repeat(count);
  const content =
    lines('the invoice shows a wrong charge', 5000) +
    lines('курьер так и не привёз мою посылку', 300) +
    lines('с моей карты два раза списали деньги', 300);
  const cli = workspace(t, { 'a.txt': content });
  const { stdout, stderr } = cli.run('predict a.txt --json --labels delivery,payment');
  assert.match(
    stderr,
    /^note: .* English \(en\)\..*\nnote: .*Russian \(ru\) from line \d+ on\..*\n$/,
  );
  assert.deepEqual(labelsIn(stdout).slice(5299, 5301), ['delivery', 'payment']);
});

test('flags that cannot be met are refused, with the cause', (t) => {
  const cli = workspace(t, { 'en.jsonl': jsonLines(examples), 'th.jsonl': jsonLines(thai) });
  for (const [command, message] of [
    ['train en.jsonl -o m --vectors en,th', /no table for "th"\. There are .*es/],
    ['train en.jsonl -o m --vectors en --stem', /--vectors cannot be used with --stem/],
    ['train en.jsonl -o m --no-vectors --fallback-label x', /--fallback-label needs --vectors/],
    ['test th.jsonl --fallback-label x', /no language .* --vectors en/],
    ['test en.jsonl -m sentiment --vectors en', /cannot be used with/],
    ['predict en.jsonl --labels billing', /two names/],
    ['predict en.jsonl --labels billing,Billing', /two names/],
    ['predict en.jsonl --labels a,b -m sentiment', /cannot be used with/],
    ['predict en.jsonl --fallback-label x', /go with --labels/],
  ]) {
    const { status, stderr } = cli.run(command);
    assert.equal(status, 2, command);
    assert.match(stderr, message);
  }
});
