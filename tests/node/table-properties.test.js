import assert from 'node:assert/strict';
import { test } from 'node:test';
import { guessColumns, labelRows, readExamples } from 'textlogit/table';
import { chunked, collect, open } from '../support/table.js';
import { csv } from '../support/tickets.js';

const ROUNDS = 400;
const WORDS = 'late parcel great review text feedback refund app please why thanks 5 café 好'.split(
  ' ',
);
const MARKS = [',', ', ', '; ', '|', '\t', '"', '5"', '\n', '\r\n', '?', ':'];
const TITLES = [
  ['Export'],
  ['Survey:', 'Spring'],
  ['Report', 'Feedback'],
  ['Printed', '2026-04-01'],
];
const COLUMNS = {
  id: { names: ['id', 'Nr', '', 'Respondent ID'], cell: (_, at) => String(100 + at) },
  day: { names: ['date', 'Wann', 'Start Date'], cell: ({ below }) => `2026-03-${10 + below(19)}` },
  text: { names: ['text', 'Review', 'Anliegen', 'What could we do better?', 'Q1'] },
  label: {
    names: ['label', 'Category', 'Bereich', 'v1'],
    cell: ({ pick }) => pick(['bug', 'billing', 'feedback', 'bug', 'billing', '']),
  },
};

function randomFrom(seed) {
  let state = seed * 7919;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  return { below, pick: (items) => items[below(items.length)] };
}

/** A file as people have them. Each text ends in a word of its own, by which its row is traced. */
function generate(seed) {
  const random = randomFrom(seed);
  const { below, pick } = random;
  const delimiter = pick([',', ',', ';', '\t', '|']);
  const isQuoted = below(4) > 0;
  const kinds = [
    ...['id', 'day'].filter(() => below(2)),
    ...pick([
      ['text', 'label'],
      ['label', 'text'],
    ]),
  ];
  const marks = isQuoted ? MARKS : ['"', '5"', '?', ', '];
  const text = (at) => {
    const words = Array.from(
      { length: 1 + below(8) },
      () => pick(WORDS) + (below(12) ? '' : pick(marks)),
    );
    return `${below(15) ? '' : '"'}${words.join(' ')} row${at}z${below(15) ? '' : '"'}`;
  };
  const rows = Array.from({ length: 6 + below(40) }, (_, at) =>
    kinds.map((kind) => (kind === 'text' ? text(at) : COLUMNS[kind].cell(random, at))),
  );
  const header = below(5) ? [kinds.map((kind) => pick(COLUMNS[kind].names))] : [];
  const titles = header.length > 0 ? TITLES.filter(() => below(5) === 0) : [];
  const blank = () => (below(20) ? [] : [pick([[''], kinds.map(() => '')])]);
  const all = [...titles, ...header, ...rows.flatMap((row) => [row, ...blank()])];
  const newline = pick(['\n', '\r\n']);
  const content = isQuoted
    ? csv(all, delimiter, newline)
    : all.map((cells) => cells.join(delimiter) + newline).join('');
  const source = () => chunked(content, 1 + below(300));
  return {
    content,
    source,
    rows,
    isQuoted,
    text: kinds.indexOf('text'),
    label: kinds.indexOf('label'),
  };
}

const tracesIn = (text) => text.match(/row\d+z/g) ?? [];

/** A file that is well quoted must be read, and any other may be refused with its line. */
async function forEachFile(check) {
  let read = 0;
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const file = generate(seed);
    try {
      await check(file);
      read++;
    } catch (error) {
      if (!file.isQuoted && error.code === 'BAD_FILE' && /line \d+/i.test(error.message)) continue;
      assert.fail(`Seed ${seed}: ${JSON.stringify(file.content.slice(0, 600))}\n${error.message}`);
    }
  }
  assert.ok(read > 0.75 * ROUNDS);
}

test('every row gets one result, or the file is refused with a line', () =>
  forEachFile(async ({ source, rows, text, isQuoted }) => {
    const table = await open(source(), { name: 'a.csv', unlabelled: true });
    const model = { predictBatch: (inputs) => inputs.map(() => ({ label: 'a', probability: 1 })) };
    const results = (await collect(labelRows(table, text, model))).flat();
    const traced = results
      .map(({ cells }) => cells)
      .filter((cells) => tracesIn(cells.join()).length > 0);
    assert.deepEqual(
      traced.map((cells) => tracesIn(cells.join())),
      rows.map((cells) => tracesIn(cells[text])),
    );
    if (isQuoted) assert.deepEqual(traced, rows);
  }));

test('every row is an example with its own label, or is counted, or the file is refused', () =>
  forEachFile(async ({ source, rows, text, label }) => {
    const table = await open(source(), { name: 'a.csv' });
    const { examples, unlabelled, notices } = await readExamples(table, { text, label });
    const labelled = rows.filter((cells) => cells[label] !== '');
    assert.deepEqual(
      examples.flatMap((example) => tracesIn(example.text).map((trace) => [trace, example.label])),
      labelled.map((cells) => [...tracesIn(cells[text]), cells[label]]),
    );
    assert.ok(unlabelled >= rows.length - labelled.length);
    assert.equal(/without a label/.test(notices.join()), unlabelled > 0);
    // A header that was not recognised is the only row that may be added, and is announced.
    if (examples.length > labelled.length) assert.match(notices.join(), /header/);
    assert.ok(guessColumns(table).text.includes(text));
  }));
