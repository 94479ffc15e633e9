import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf, open, read } from '../support/table.js';
import { examples, jsonLines } from '../support/tickets.js';

const labels = ['billing', 'bug', 'feature'];
const textsOf = (label) => examples.filter((row) => row.label === label).map(({ text }) => text);
const sorted = labels.flatMap((label) => textsOf(label).map((text) => ({ text, label })));
const groups = (toGroup) => labels.map((label) => toGroup(label, textsOf(label)));
const column = (key) => sorted.map((row) => row[key]);

const documents = {
  'intents.json': {
    intents: groups((tag, patterns) => ({ tag, patterns, responses: ['Sorry!'], context: [''] })),
  },
  'an nlp.js corpus': {
    name: 'Corpus',
    locale: 'en-US',
    data: groups((intent, utterances) => ({ intent, utterances, answers: ['Sorry!'] })),
  },
  'a Watson skill': {
    description: 'Support',
    intents: groups((intent, texts) => ({ intent, examples: texts.map((text) => ({ text })) })),
    dialog_nodes: [{ title: 'Welcome' }],
  },
  "Rasa's older JSON": {
    rasa_nlu_data: {
      common_examples: sorted.map(({ text, label }) => ({ text, intent: label, entities: [] })),
    },
  },
  'texts by label': Object.fromEntries(groups((label, texts) => [label, texts])),
  'nested rows': sorted.map(({ text, label }) => ({ review: { body: text }, meta: { label } })),
  "Label Studio's export": sorted.map(({ text, label }, id) => ({
    id,
    annotations: [{ result: [{ type: 'choices', value: { choices: [label] } }] }],
    data: { text },
  })),
  "Hugging Face's rows": {
    features: [{ feature_idx: 0, name: 'text' }],
    rows: sorted.map((row, row_idx) => ({ row_idx, row, truncated_cells: [] })),
  },
  'lists by column': { text: column('text'), label: column('label') },
  "pandas' columns": { text: { ...column('text') }, label: { ...column('label') } },
  "pandas' index": { ...sorted },
  "pandas' split": { columns: ['text', 'label'], data: sorted.map(Object.values) },
  'rows in parts': { train: sorted.slice(0, 9), test: sorted.slice(9) },
};

for (const [name, document] of Object.entries(documents)) {
  test(`${name} gives one row for each text`, async () => {
    for (const indent of [0, 2])
      assert.deepEqual((await read(JSON.stringify(document, null, indent))).examples, sorted);
  });
}

test('what a document holds besides its rows is counted', async () => {
  const intents = [
    ...documents['intents.json'].intents,
    { tag: 'none', patterns: [] },
    { note: 1 },
  ];
  const { notices } = await read(JSON.stringify({ intents, entities: [{ name: 'city' }] }));
  assert.match(notices.join(), /"entities" \(1 item\).*Left out 1 item.*no texts: "none"/);
});

test('nested values are columns by path, and one row with lists stays one row', async () => {
  const table = await open(
    jsonLines([{ review: { body: 'a', by: [{ name: 'b' }] }, tags: ['c'] }, {}]),
  );
  assert.deepEqual(table.columns, ['review.body', 'review.by.0.name', 'tags']);
  for (const row of [
    { text: 'hi', labels: ['a', 'b'] },
    { review: 'ok', tags: ['a', 'b'] },
    { data: { text: 'hi' }, annotations: [{ by: 'someone' }] },
  ]) {
    assert.equal((await cellsOf(await open(JSON.stringify(row)))).length, 1);
  }
});

test('nested keys that differ in every row stay in one cell, and hide no text', async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => ({
    post: { text: `a${at}`, [`k${at}`]: 1 },
  }));
  const table = await open(jsonLines(rows));
  assert.equal((await cellsOf(table)).at(-1)[table.columns.indexOf('post.text')], 'a2999');
});

test("Rasa's YAML gives its examples without entity marks", async () => {
  const content = `version: "3.1"
nlu:
- intent: travel
  examples: |
    - fly to [Berlin](city) [soon]
    - from [NYC]{"entity": "city", "value": "New York"}
    - to [Rome][{"entity": "city"}, {"entity": "goal"}]
- synonym: New York
  examples: |
    - NYC
- intent: no
  examples:
  - text: |
      007
    metadata: { mood: neutral }
`;
  const { examples, notices } = await read(content);
  assert.deepEqual(examples, [
    { text: 'fly to Berlin [soon]', label: 'travel' },
    { text: 'from NYC', label: 'travel' },
    { text: 'to Rome', label: 'travel' },
    { text: '007', label: 'no' },
  ]);
  assert.match(notices[0], /Left out 1 item under "nlu"/);
  await assert.rejects(read('- &a [*a]\n', { name: 'a.yml' }), /not valid YAML.*circular/);
  await assert.rejects(read('nlu:\n- a\n b: [\n'), /not valid YAML.*line \d/);
});
