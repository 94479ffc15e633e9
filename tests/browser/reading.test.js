import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { load, train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { cellsOf, open } from '../support/table.js';
import { tickets } from '../support/tickets.js';
import { workbook } from '../support/workbook.js';
import {
  assertAccessible,
  button,
  choose,
  csv,
  downloadFrom,
  downloadModel,
  downloadRows,
  drawnRows,
  firstRow,
  giveFile,
  goTo,
  rowCount,
  saved,
  settled,
  shows,
  sortBy,
  sortFile,
  topicRows,
  visit,
} from './site.js';

const sentiment = await loadSentiment();

const alert = (page, hasText) => page.getByRole('alert').filter({ hasText }).waitFor();
const firstText = async (page) => (await firstRow(page))[1];

async function sorted(page) {
  await goTo(page, 'Sort');
  await settled(page);
}

test('labels a dropped file, keeps its columns, and lets no cell be markup or a formula', () =>
  visit('texts', async (page) => {
    const texts = ['I love it, truly', 'Awful.\nNever again', '<img src=x> is great', '=SUM(A1)'];
    const dataTransfer = await page.evaluateHandle(
      (content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], 'export.csv'));
        return transfer;
      },
      csv(
        texts.map((text, id) => [id, text]),
        ['id', 'Text'],
      ),
    );
    await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });
    await sortBy(page, 'Sentiment');
    await assertAccessible(page);
    await sorted(page);
    await shows(async () => (await drawnRows(page)).map(([, text]) => text), texts);
    assert.equal(await page.locator('main img').count(), 0);
    assert.deepEqual(await downloadRows(page), [
      ['id', 'Text', 'label', 'probability', 'labelled_by'],
      ...sentiment
        .predictBatch(texts)
        .map(({ label, probability }, i) => [
          `${i}`,
          texts[i].replace(/^=/, "'="),
          label,
          probability.toFixed(4),
          'model',
        ]),
    ]);
  }));

test('asks when two columns could be the text', () =>
  visit('texts', async (page) => {
    await giveFile(
      page,
      'rows.csv',
      'before,after\nI love this one,I hate this one\nIt was so good,It was so bad\n',
    );
    await page.getByText('Choose the column that holds the text').waitFor();
    await page.getByText('Reading options').click();
    await choose(page, 'First row', 'Column names');
    await choose(page, 'Text column', 'after');
    await sortBy(page, 'Sentiment');
    await sorted(page);
    await shows(() => firstText(page), 'I hate this one');
  }));

test('names the fault in a workbook, an encoding and a model file, and works afterwards', () =>
  visit('texts', async (page) => {
    await giveFile(page, 'book.xlsx', 'PK\x03\x04 and the rest');
    await alert(page, 'Excel workbook');
    await assertAccessible(page);

    await giveFile(
      page,
      'old.csv',
      Buffer.from('text\nun café très bon\n', 'latin1'),
      'a newer version',
    );
    await alert(page, /not UTF-8.*menu “Encoding”/);
    await choose(page, 'Encoding', 'Western European');
    await page.getByRole('cell', { name: 'un café très bon' }).waitFor();
    await giveFile(page, 'new.csv', 'text\nnext crème\n', 'a newer version');
    await page.getByRole('cell', { name: 'next crème' }).waitFor();

    await sortBy(page, 'A saved model');
    await giveFile(page, 'rows.csv', 'text,label\n', 'a model file');
    await alert(page, '“rows.csv” is not a model file');
    const model = await train([
      { text: 'next', label: 1 },
      { text: 'other', label: 2 },
    ]);
    await giveFile(page, 'my.model', model.save(), 'a model file');
    await sorted(page);
    await shows(async () => (await firstRow(page))[2], '1');
  }));

test('reads a chosen sheet under a chosen header, and gives the workbook back', () =>
  visit('texts', async (page) => {
    const answers = [
      ['Note', 'Spring'],
      ['Wave', 'Said'],
      ['007', 'I love it'],
      ['008', ''],
    ];
    await giveFile(
      page,
      'book.xlsx',
      workbook({ Tickets: [['text'], ...tickets], Answers: answers }),
    );
    await page.getByText('Read the sheet "Tickets"').first().waitFor();
    await choose(page, 'Sheet', 'Answers');
    await page.getByText('Reading options').click();
    await page.getByLabel('Header on line').fill('2');
    await page.keyboard.press('Enter');
    await choose(page, 'Text column', 'Said');
    await sortBy(page, 'Sentiment');
    await page.getByText('Gave no label to 1 row').waitFor();
    await sorted(page);

    await goTo(page, 'Take away');
    const { name, bytes } = await downloadFrom(page, 'Download workbook');
    const table = await open(bytes, { sheet: 'Answers', headerLine: 2 });
    assert.deepEqual([name, table.workbook.sheets], ['book-labelled.xlsx', ['Tickets', 'Answers']]);
    assert.deepEqual(table.columns, ['Wave', 'Said', 'label', 'probability', 'labelled_by']);
    const [first, second] = await cellsOf(table);
    assert.deepEqual([first[0], first[2], first[4]], ['007', 'positive', 'model']);
    assert.equal(second.join(''), '008');
  }));

test('reads gzip files that were joined, and YAML', () =>
  visit('texts', async (page) => {
    const joined = Buffer.concat([gzipSync('text\ngood\n'), gzipSync('bad\n')]);
    await sortFile(page, 'a.csv.gz', joined, 'Sentiment');
    await shows(() => rowCount(page), '2 rows');
    await button(page, 'Other texts').click();
    await sortFile(
      page,
      'nlu.yml',
      'nlu:\n- intent: go\n  examples: |\n    - to [Rome](city)\n',
      'Sentiment',
    );
    await shows(() => firstText(page), 'to Rome');
  }));

test('trains on several columns, which the model then finds in another file', () =>
  visit('texts', async (page) => {
    const rows = topicRows(40, 2).map(([text, label], row) => [
      text,
      'see above',
      row,
      row >> 1,
      label,
    ]);
    await giveFile(page, 'mail.csv', csv(rows, ['subject', 'body', 'seats', 'thread', 'label']));
    await sortBy(page, 'A column of labels');
    await choose(page, 'Text column', 'subject');
    await page.getByText('Other columns').click();
    await choose(page, 'Use “body” as', 'More text');
    await choose(page, 'Use “seats” as', 'A number or category');
    await choose(page, 'Use “thread” as', 'Group: its rows are tested together');
    await sorted(page);
    const { metadata } = await load((await downloadModel(page)).bytes);
    const columns = { text: ['subject', 'body'], label: 'label', features: { seats: 'number' } };
    assert.deepEqual(metadata, { columns });

    await saved(page);
    await button(page, 'Other texts').click();
    await giveFile(page, 'new.csv', 'body,subject\nhello,about1\n');
    await sortBy(page, 'A saved model');
    await page.getByRole('button', { name: 'Use the model of mail.csv' }).click();
    await page.getByText('reads the column “seats”, which this file lacks').waitFor();
    await sorted(page);
    await shows(async () => (await firstRow(page)).slice(1, 3), ['about1\nhello', 'topic 1']);
  }));
