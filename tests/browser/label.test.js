import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { load, train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { cellsOf, open } from '../support/table.js';
import { tickets } from '../support/tickets.js';
import { workbook } from '../support/workbook.js';
import {
  assertAccessible,
  button,
  choose,
  downloadFrom,
  figure,
  giveFile,
  percent,
  tableRows,
  visit,
} from './site.js';

const sentiment = await loadSentiment();

async function downloadRows(page) {
  const { bytes } = await downloadFrom(page, 'Download labelled CSV');
  return Papa.parse(bytes.toString(), { skipEmptyLines: true }).data;
}

async function giveModel(page, bytes) {
  await page.getByRole('radio', { name: 'A model file' }).check();
  await giveFile(page, 'my.model', bytes, 'a model file');
}

test('labels a dropped file with the sentiment model, and keeps its columns', () =>
  visit('label', async (page) => {
    const texts = ['I love it, truly', 'Awful.\nNever again', '<img src=x> crème brûlée'];
    const csv = Papa.unparse([['id', 'Text'], ...texts.map((text, id) => [id, text])]);
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'export.csv'));
      return transfer;
    }, csv);
    await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });

    const expected = sentiment.predictBatch(texts);
    assert.deepEqual(
      await tableRows(page, 'Preview of the labelled rows'),
      expected.map(({ label, probability }, i) => [texts[i], label, percent(probability)]),
    );
    assert.deepEqual(await downloadRows(page), [
      ['id', 'Text', 'label', 'probability'],
      ...expected.map(({ label, probability }, i) => [
        `${i}`,
        texts[i],
        label,
        probability.toFixed(4),
      ]),
    ]);
    await assertAccessible(page);
  }));

test('no downloaded cell is a formula', () =>
  visit('label', async (page) => {
    const model = await train([
      { text: 'sum', label: '=1+1' },
      { text: 'other', label: 'plain' },
    ]);
    await giveModel(page, model.save());
    await giveFile(page, 'rows.csv', 'text\n=SUM(A1)\n');
    assert.deepEqual((await downloadRows(page))[1].slice(0, 2), ["'=SUM(A1)", "'=1+1"]);
  }));

test('asks when two columns could be the text', () =>
  visit('label', async (page) => {
    await giveFile(
      page,
      'rows.csv',
      'before,after\nI love this one,I hate this one\nIt was so good,It was so bad\n',
    );
    await page.getByText('Choose the column that holds the text').waitFor();
    await page.getByText('Reading options').click();
    await choose(page, 'First row', 'Column names');
    await choose(page, 'Text column', 'after');
    assert.equal((await tableRows(page, 'Preview of the labelled rows'))[0][0], 'I hate this one');
  }));

test('labels plain lines with a multi-label model file', () =>
  visit('label', async (page) => {
    const rows = [
      { text: 'red apple', labels: ['colour', 'fruit'] },
      { text: 'red car', labels: ['colour'] },
      { text: 'ripe apple', labels: ['fruit'] },
      { text: 'fast car', labels: [] },
    ];
    await giveModel(page, (await train(Array(10).fill(rows).flat())).save());
    await giveFile(page, 'lines.txt', 'red apple\nfast car\n');
    const [, both, none] = await downloadRows(page);
    assert.deepEqual(both[1].split('|').sort(), ['colour', 'fruit']);
    assert.deepEqual(none, ['fast car', '', '']);
  }));

test('names the fault in a workbook, an encoding and a model file, and works afterwards', () =>
  visit('label', async (page) => {
    const alert = (hasText) => page.getByRole('alert').filter({ hasText }).waitFor();
    await giveFile(page, 'book.xlsx', 'PK\x03\x04 and the rest');
    await alert('Excel workbook');
    await assertAccessible(page);

    await giveFile(page, 'old.csv', Buffer.from('text\nun café très bon\n', 'latin1'));
    await alert(/not UTF-8.*menu “Encoding”/);
    await choose(page, 'Encoding', 'Western European');
    assert.equal((await tableRows(page, 'Preview of the labelled rows'))[0][0], 'un café très bon');
    await giveFile(page, 'new.csv', 'text\nnext crème\n');
    await page.getByText(/^next/).nth(1).waitFor();
    assert.equal((await tableRows(page, 'Preview of the labelled rows'))[0][0], 'next crème');

    await giveModel(page, 'ten bytes!');
    await alert(await load(Buffer.from('ten bytes!')).catch(({ message }) => message));
    await page.getByRole('radio', { name: 'Sentiment' }).check();
    await button(page, 'Use the sample').click();
    await page.getByText('Avoid the eggs').nth(1).waitFor();
    assert.equal(await figure(page, 'Rows labelled'), '80');
  }));

test('reads a chosen sheet under a chosen header, and gives the workbook back', () =>
  visit('label', async (page) => {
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
    await page.getByText('Gave no label to 1 row').waitFor();
    assert.equal(await figure(page, 'Rows labelled'), '1');
    await assertAccessible(page);

    const { name, bytes } = await downloadFrom(page, 'Download labelled workbook');
    const table = await open(bytes, { sheet: 'Answers', headerLine: 2 });
    assert.deepEqual([name, table.workbook.sheets], ['book-labelled.xlsx', ['Tickets', 'Answers']]);
    assert.deepEqual(
      (await cellsOf(table)).map((cells) => cells.slice(0, 3)),
      [
        ['007', 'I love it', 'positive'],
        ['008', '', ''],
      ],
    );
  }));

test('reads gzip files that were joined, and YAML', () =>
  visit('label', async (page) => {
    await giveFile(page, 'a.csv.gz', Buffer.concat([gzipSync('text\ngood\n'), gzipSync('bad\n')]));
    assert.equal(await figure(page, 'Rows labelled'), '2');
    await giveFile(page, 'nlu.yml', 'nlu:\n- intent: go\n  examples: |\n    - to [Rome](city)\n');
    await page.getByText('to Rome').nth(1).waitFor();
  }));
