import assert from 'node:assert/strict';
import { test } from 'node:test';
import { workspace } from '../support/cli.js';
import { cleanCsv } from '../support/tickets.js';

const COLUMNS = 32;
const ERASE_LINE = '\x1b[1G\x1b[2K';

/** Makes the streams pass for a terminal, and lets a second go by at each look at the clock. */
const pretence = (streams) => `
  const { cursorTo, clearLine } = require('node:tty').WriteStream.prototype;
  for (const name of ${JSON.stringify(streams)})
    Object.assign(process[name], { isTTY: true, columns: ${COLUMNS}, cursorTo, clearLine });
  let now = 0;
  Date.now = () => (now += 1000);`;

/** Also gives the lines that were `erased` from standard error, and the text that is `left`. */
function runOnTerminal(t, command, input, streams = ['stderr']) {
  const cli = workspace(t, { 'terminal.cjs': pretence(streams) });
  const result = cli.run(command, input, ['--require', './terminal.cjs']);
  const erased = [];
  const left = result.stderr.replaceAll(ERASE_LINE, '\r').replace(/([^\r\n]*)\r/g, (_, line) => {
    erased.push(line);
    return '';
  });
  return { ...result, erased, left };
}

test('progress stays on one line, and leaves only the notices behind', (t) => {
  for (const command of ['train - -o m', 'test -']) {
    const { status, erased, left } = runOnTerminal(t, command, `${cleanCsv}later,\n`);
    assert.equal(status, 0);
    assert.match(erased.join('\n'), /^[█░]+ +\d+%/m);
    assert.ok(erased.every((line) => line.length < COLUMNS));
    assert.match(
      left,
      /^note: Left out 1 row without a label .*\nnote: Used the word vectors .*\n$/,
    );
  }
});

test('an error takes the place of the progress', (t) => {
  const { erased, left } = runOnTerminal(t, 'train - -o m', 'text,label\na,x\nb,x\n');
  assert.equal(erased[0], 'reading');
  assert.match(left, /^error: .*\n$/);
});

test('predict counts the rows only when its results cannot reach the screen', (t) => {
  const input = 'fine\n'.repeat(1200);
  const { erased, left } = runOnTerminal(t, 'predict -o out', input);
  assert.deepEqual([erased.at(-1), left], ['labelled 1,200 rows', '']);
  assert.equal(runOnTerminal(t, 'predict', input).stderr, '');
});

test('a table has its control characters escaped on the screen, and nowhere else', (t) => {
  const input = 'text,id\nred \x1b[31m,1\n';
  assert.ok(runOnTerminal(t, 'predict', input, ['stdout']).stdout.includes('red \\u001b[31m,1'));
  assert.ok(workspace(t).output('predict', input).includes('red \x1b[31m,1'));
});
