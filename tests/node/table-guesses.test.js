import assert from 'node:assert/strict';
import { test } from 'node:test';
import { guessColumns } from 'textlogit/table';
import { cellsOf, open } from '../support/table.js';
import { csv, tickets } from '../support/tickets.js';

const day = (at) => `2026-03-${10 + at}`;
const rowsOf = (toRow) => tickets.map(([text, label], at) => toRow(text, label, at).map(String));
const question = 'Please tell us why you gave this score.';
const long =
  'Thinking about your most recent visit to one of our shops, what could we have done better?';

/** The rows above the header, the header, the rows that continue it, and the data. */
const files = {
  'a row of data with words that could be names': [
    [],
    ['id', 'source', 'kind', 'review'],
    [],
    rowsOf((text, _, at) => [at, ...(at === 5 ? ['sms', 'feedback'] : ['web', 'other']), text]),
  ],
  'the same, in the first row and without ids': [
    [],
    ['source', 'kind', 'review'],
    [],
    rowsOf((text, _, at) => [...(at === 0 ? ['sms', 'feedback'] : ['web', 'other']), text]),
  ],
  'a request over one column': [[], [question], [], rowsOf((text) => [text])],
  'a long question over one column': [[], [long], [], rowsOf((text) => [text])],
  'a long question beside scores': [
    [],
    ['Points', long],
    [],
    rowsOf((text, _, at) => [at % 5, text]),
  ],
  'names over people': [
    [],
    ['Name', 'Email', 'Your thoughts'],
    [],
    rowsOf((text, _, at) => [`User ${'ABCDEFGHIJKL'[at]}`, `u${at}@example.com`, text]),
  ],
  'keys and values above the header': [
    [
      ['Survey:', 'Customer satisfaction'],
      ['Exported:', '2026-04-01'],
    ],
    ['Meinung', 'Tag'],
    [],
    rowsOf((text, _, at) => [text, day(at)]),
  ],
  'a title with a usual name': [
    [['Report', 'Feedback', '', '']],
    ['No.', 'Day', 'What was said', 'Team'],
    [],
    rowsOf((text, label, at) => [at, day(at), text, label]),
  ],
  SurveyMonkey: [
    [],
    ['Respondent ID', 'Start Date', 'How likely are you to recommend us?', question],
    [['', '', 'Response', 'Open-Ended Response']],
    rowsOf((text, _, at) => [11400 + at, day(at), at % 10, text]),
  ],
  Qualtrics: [
    [],
    ['StartDate', 'ResponseId', 'Q1'],
    [
      ['Start Date', 'Response ID', question],
      ['{"ImportId":"startDate"}', '{"ImportId":"_recordId"}', '{"ImportId":"QID1_TEXT"}'],
    ],
    rowsOf((text, _, at) => [day(at), `R_${at}xk`, text]),
  ],
  'older Qualtrics': [
    [],
    ['StartDate', 'Progress', 'Q1'],
    [['Start Date', 'Progress', question]],
    rowsOf((text, _, at) => [day(at), 100, text]),
  ],
};

for (const [name, [titles, header, subheaders, data]] of Object.entries(files)) {
  test(`the header is found: ${name}`, async () => {
    const content = csv([...titles, header, ...subheaders, ...data]);
    const table = await open(content, { name: 'a.csv', unlabelled: true });
    assert.deepEqual([table.columns, await cellsOf(table)], [header, data]);
    assert.equal(table.headerLine, titles.length + 1);
  });
}

test('a first row that is like the others is data', async () => {
  for (const rows of [
    [['The delivery was late again', 'rare'], ...tickets],
    [['Why was I charged?'], ...rowsOf((text) => [text])],
    [
      ['what days are my alarms set for', 'alarm_query'],
      ['play some jazz for me', 'play_music'],
    ],
    [['Is it open?'], ...rowsOf((text, _, at) => [at % 3 ? text : `${text}?`])],
    [['Great'], ...rowsOf((text) => [text])],
    [['n/a', 'Thanks', 'bug'], ...rowsOf((text, label, at) => [at, text, label])],
  ]) {
    assert.deepEqual(await cellsOf(await open(csv(rows), { name: 'a.csv' })), rows);
  }
});

test("the user can name the header's line, or its lines", async () => {
  const content = csv([['text', 'label'], ['a', 'b'], ['c', 'd'], ...tickets]);
  const second = await open(content, { headerLine: 2 });
  assert.deepEqual(
    [second.columns, second.sample[0].cells],
    [
      ['a', 'b'],
      ['c', 'd'],
    ],
  );
  assert.deepEqual(await cellsOf(await open(content, { headerLine: [1, 3] })), tickets);
});

test('values outweigh names', async () => {
  const guess = async (header, toRow) =>
    guessColumns(await open(csv([...header, ...rowsOf(toRow)])));
  for (const [header, toRow, text] of [
    [
      ['Product', 'Description', 'Rating', 'Review Text'],
      (text, _, at) => ['Kettle', 'A steel kettle', at % 5, text],
      3,
    ],
    [['Feedback', 'Why'], (text, _, at) => [at % 2 ? 'yes' : 'no', text], 1],
    [['Comments', 'Post'], (text, _, at) => [at * 3, text], 1],
    [['Name', 'Comment'], (_, label, at) => [`User ${'ABCDEFGHIJKL'[at]}`, label], 1],
  ]) {
    assert.deepEqual((await guess([header], toRow)).text, [text], header.join());
  }
  const stray = (at) => (at === 3 ? ['and some more words', 'x', ''] : ['', '', '']);
  assert.deepEqual(
    await guess([['v1', 'v2', '', '', '']], (text, label, at) => [label, text, ...stray(at)]),
    { text: [1], label: [0] },
  );
  for (const date of [day(0), 'Mon Apr 06 22:19:45 PDT 2009', '3 March 2026', '4/1/26 9:00 PM']) {
    assert.deepEqual(
      await guess([], (text, label) => [date, text, label]),
      { text: [1], label: [2] },
      date,
    );
  }
});

test('long texts that all open alike are still the texts', async () => {
  const opening = 'Dear team, we write about our order. '.repeat(5000);
  const content = csv([['Letter', 'Team'], ...rowsOf((text, label) => [opening + text, label])]);
  assert.deepEqual(guessColumns(await open(content)), { text: [0], label: [1] });
});

test('a predicted label does not silently take the place of another label column', async () => {
  const labelsIn = async (header, toRow) =>
    guessColumns(await open(csv([header, ...rowsOf(toRow)]))).label;
  const scored = (text, label, at) => [text, label, at % 2 ? 'positive' : 'negative', 0.5];
  assert.deepEqual(await labelsIn(['Message', 'Category', 'label', 'probability'], scored), [1, 2]);
  assert.deepEqual(await labelsIn(['Message', 'Category', 'label', 'price'], scored), [2]);
  assert.deepEqual(await labelsIn(['Message', 'Desk', 'label', 'probability'], scored), [2]);
});
