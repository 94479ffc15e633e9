import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read, utils } from '@e965/xlsx';
import { train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { parseJsonLines, workspace } from '../support/cli.js';
import { csv, examples, jsonLines } from '../support/tickets.js';

const review = '  The screen is gorgeous but the battery is terrible. I love it!';
const segments = (await loadSentiment()).segments(review);
const reviews = csv([
  ['id', 'text', 'segment'],
  ['a', review, 'retail'],
  ['b', '', 'trade'],
]);

test("JSON has the library's segments, with offsets in the cell", (t) => {
  const cli = workspace(t, { 'a.csv': reviews });
  const results = parseJsonLines(cli.output('predict a.csv --segments --json'));
  assert.equal(segments.length, 3);
  assert.deepEqual(
    results.slice(0, -1),
    segments.map((segment) => ({ ...segment, line: 2, input: { id: 'a', segment: 'retail' } })),
  );
  assert.deepEqual([results[3].label, results[3].line], [null, 3]);
  cli.output('predict a.csv --segments -o out.json');
  assert.deepEqual(JSON.parse(cli.read('out.json')), results);
});

test('plain lines give the number of the line and the segment', (t) => {
  assert.equal(
    workspace(t).output('predict --segments', `\n${review}\n`),
    `\t\t1\t\n${segments.map((it) => `${it.label}\t${it.probability.toFixed(4)}\t2\t${it.text}\n`).join('')}`,
  );
});

test('tables and workbooks keep the other cells beside each segment', (t) => {
  const cli = workspace(t, { 'a.csv': reviews });
  const rowsOf = (name) => {
    const { Sheets, SheetNames } = read(cli.read(name));
    const rows = utils.sheet_to_json(Sheets[SheetNames[0]], { header: 1, defval: '' });
    return rows.map((cells) => cells.slice(0, 5));
  };
  const expected = [
    ['source_line', 'id', 'segment', 'segment_2', 'label'],
    ...segments.map(({ text, label }) => [2, 'a', 'retail', text, label]),
    [3, 'b', 'trade', '', ''],
  ];
  for (const name of ['out.csv', 'out.tsv', 'out.xlsx']) {
    cli.output(`predict a.csv --segments -o ${name}`);
    assert.deepEqual(rowsOf(name), expected, name);
  }
  cli.output('predict a.csv -o book.xlsx');
  cli.output('predict book.xlsx --segments -o cut.xlsx');
  assert.equal(rowsOf('cut.xlsx').length, expected.length);
});

test("each segment has its row's features, and the threshold", async (t) => {
  const model = await train(examples.map((row) => ({ ...row, features: { team: row.label } })));
  const features = { team: 'bug' };
  const output = workspace(t, { m: model.save() }).output(
    'predict -m m --segments --threshold 0.999',
    jsonLines([{ text: 'Hello. Please help.', features }]),
  );
  assert.deepEqual(
    parseJsonLines(output).map(({ label, probability }) => [label, probability]),
    ['Hello.', 'Please help.'].map((text) => [null, model.predict({ text, features }).probability]),
  );
});

test('the output grows as the text does', (t) => {
  const text = 'It works well. '.repeat(2000);
  const output = workspace(t).output('predict --segments', jsonLines([{ text }]));
  assert.ok(output.length < 20 * text.length);
});
