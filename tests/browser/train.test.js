import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { crossValidate, load, train } from 'textlogit';
import {
  assertAccessible,
  button,
  choose,
  downloadFrom,
  figure,
  giveFile,
  percent,
  sampleFile,
  tableRows,
  visit,
} from './site.js';

const tickets = Papa.parse(sampleFile('tickets.csv'), { skipEmptyLines: true })
  .data.slice(1)
  .map(([text, label]) => ({ text, label }));

const csv = (rows) => Papa.unparse([['text', 'label'], ...rows]);

/** Rows whose label shows in one word among varied others. */
const topicRows = (count, topics) =>
  Array.from({ length: count }, (_, row) => {
    const filler = [7, 11, 13, 17, 19].map((step) => `w${(row * step) % (5000 + step)}`);
    return [`${filler.join(' ')} about${row % topics}`, `topic ${row % topics}`];
  });

async function trainOn(page, rows) {
  await giveFile(page, 'rows.csv', csv(rows));
  await button(page, 'Train the model').click();
}

async function trainOnSample(page) {
  await button(page, 'Use the sample').click();
  await button(page, 'Train the model').click();
}

test('trains on the sample, and reports what the library reports in Node', () =>
  visit('train', async (page) => {
    await trainOnSample(page);
    const metadata = { columns: { text: ['message'], label: 'category', features: {} } };
    const [model, report] = [await train(tickets, { metadata }), await crossValidate(tickets)];
    assert.equal(await figure(page, 'Accuracy'), percent(report.accuracy));
    const [low, high] = report.accuracyInterval.map(percent);
    await page.getByText(`between ${low} and ${high}.`).waitFor();
    await page.getByText(`would score ${percent(report.baselineAccuracy)}.`).waitFor();
    assert.deepEqual(
      await tableRows(page, 'Confusion matrix'),
      report.perLabel.map(({ label }, given) => [label, ...report.confusion[given].map(String)]),
    );
    const { row, label, probability, predicted } = report.mistakes[0];
    assert.deepEqual((await tableRows(page, 'Doubted rows'))[0], [
      `${row + 2}`,
      tickets[row].text,
      label,
      predicted,
      percent(probability),
    ]);
    const topWords = new Map(await tableRows(page, 'Top words by label'));
    assert.ok(topWords.get('billing').startsWith(model.topFeatures('billing')[0].text));
    assert.ok((await page.getByRole('img', { name: 'Loss curve' }).locator('circle').count()) > 1);
    assert.equal(await page.getByText('still the earlier model').count(), 0);

    await page.getByLabel('Your text').fill('The courier lost my parcel');
    await page.getByRole('status').getByText('delivery').waitFor();
    assert.deepEqual(
      new Uint8Array((await downloadFrom(page, 'Download model')).bytes),
      model.save(),
    );
    await assertAccessible(page);
  }));

test('downloads at a chosen size, and refuses an impossible one', () =>
  visit('train', async (page) => {
    await trainOnSample(page);
    await page.getByLabel('Size limit in KB').fill('10');
    const { name, bytes } = await downloadFrom(page, 'Download model');
    assert.ok(bytes.length <= 10_000 && bytes.length > 5000, `${bytes.length} bytes`);
    assert.equal((await load(bytes)).predict('I forgot my password').label, 'account');
    await page.getByText('It answers as the full model does').waitFor();
    assert.ok((await page.locator('pre').textContent()).includes(`load('./${name}')`));

    await trainOn(page, topicRows(600, 150));
    await page.getByText("load('./rows.model')").waitFor();
    await page.getByLabel('Size limit in KB').fill('1');
    await button(page, 'Download model').click();
    assert.match(await page.getByRole('alert').textContent(), /smallest/);
  }));

test('hands the trained model to "Label a file"', () =>
  visit('train', async (page) => {
    await trainOnSample(page);
    await page.getByRole('link', { name: 'label a file', exact: true }).click();
    assert.ok(await page.getByRole('radio', { name: 'Just trained' }).isChecked());
    await giveFile(page, 'new.txt', 'The app crashes on start\n');
    assert.equal((await tableRows(page, 'Preview of the labelled rows'))[0][1], 'bug');
  }));

test('with 150 labels, lists the confused pairs in place of a matrix', () =>
  visit('train', async (page) => {
    const twins = topicRows(1500, 150).map(([text, label]) =>
      label === 'topic 1' ? [text.replace('about1', 'about0'), label] : [text, label],
    );
    await trainOn(page, twins);
    const [worst] = await tableRows(page, 'Most confused labels');
    assert.deepEqual(worst.slice(0, 2).sort(), ['topic 0', 'topic 1']);
    assert.equal((await tableRows(page, 'Figures by label')).length, 10);
    await button(page, 'Show 140 more').first().click();
    assert.equal((await tableRows(page, 'Figures by label')).length, 150);
  }));

test('trains on several labels a row', () =>
  visit('train', async (page) => {
    const rows = [
      ['red apple', 'colour|fruit'],
      ['red car', 'colour'],
      ['ripe apple', 'fruit'],
    ];
    await giveFile(page, 'tags.csv', csv(Array(10).fill(rows).flat()));
    await choose(page, 'Labels in a cell', 'Several, split at |');
    await button(page, 'Train the model').click();
    const { perLabel, confusion } = await crossValidate(
      Array(10)
        .fill(rows)
        .flat()
        .map(([text, labels]) => ({ text, labels: labels.split('|') })),
    );
    assert.deepEqual(
      (await tableRows(page, 'Mistakes by label')).sort(),
      confusion.map(([[, added], [missed, found]], at) =>
        [perLabel[at].label, found, missed, added].map(String),
      ),
    );
    assert.match(await page.getByRole('list', { name: 'Copies' }).textContent(), /27 rows/);
    assert.match(await page.locator('.verdict').textContent(), /colour, fruit|fruit, colour/);
    await assertAccessible(page);
  }));

test('tells of merged and missing labels, and shows markup in a label as text', () =>
  visit('train', async (page) => {
    const label = '<img src=x>';
    await trainOn(page, [
      ['good one', 'Fine'],
      ['good two', 'Fine'],
      ['good three', 'fine '],
      ['bad one', label],
      ['bad two', label],
      ['who knows', ''],
    ]);
    const notices = await page.getByRole('list', { name: 'Notices' }).textContent();
    assert.match(notices, /1 row without a label/);
    assert.match(notices, /"fine " as "Fine"/);
    assert.deepEqual((await tableRows(page, 'Confusion matrix')).map(([name]) => name).sort(), [
      label,
      'Fine',
    ]);
    assert.equal(await page.locator('main img').count(), 0);
  }));

test('trains on rows that bring a vector, and offers no box for text alone', () =>
  visit('train', async (page) => {
    const rows = [0, 1, 0, 1].map((label) => ({ text: 'the same', features: [label, 1], label }));
    await giveFile(page, 'vectors.json', JSON.stringify(rows));
    await button(page, 'Train the model').click();
    await page.getByText('needs a vector of features').waitFor();
    const model = await load((await downloadFrom(page, 'Download model')).bytes);
    assert.equal(model.predict(rows[1]).label, 1);
  }));

test('explains that one label is too few', () =>
  visit('train', async (page) => {
    await trainOn(page, [
      ['first text', 'same'],
      ['second text', 'same'],
    ]);
    assert.match(await page.getByRole('alert').textContent(), /same/);
  }));

test('trains on 50,000 rows in a worker, which Cancel ends', () =>
  visit('train', async (page) => {
    await giveFile(page, 'rows.csv', csv(topicRows(50_000, 20)));
    await page.getByRole('combobox', { name: 'Text column' }).waitFor();
    const started = page.waitForEvent('worker');
    await button(page, 'Train the model').click();
    const ended = (await started).waitForEvent('close');
    // Only a page that is free while training goes on can both show this and act on it.
    await page.waitForFunction(() => {
      const cancel = [...document.querySelectorAll('button')].find(
        (it) => it.textContent === 'Cancel',
      );
      const underWay = document.querySelector('progress')?.value > 0;
      if (underWay) cancel.click();
      return underWay;
    });
    await ended;
    await page.getByText('Cancelled.').waitFor();
    assert.equal(await button(page, 'Download model').count(), 0);

    await button(page, 'Train the model').click();
    assert.equal(await figure(page, 'Rows'), '50,000');
    await button(page, 'Cancel').click();
    await page.getByText('Cancelled.').waitFor();
    const { bytes } = await downloadFrom(page, 'Download model');
    assert.equal((await load(bytes)).predict('w1 about7').label, 'topic 7');
  }));

test('trains on several columns, which "Label a file" then reads', () =>
  visit('train', async (page) => {
    const rows = topicRows(40, 2).map(([text, label], row) => [text, 'see above', row, label]);
    await giveFile(
      page,
      'mail.csv',
      Papa.unparse([['subject', 'body', 'seats', 'label'], ...rows]),
    );
    await choose(page, 'Text column', 'subject');
    await page.getByText('Other columns').click();
    await choose(page, 'Use “body” as', 'More text');
    await choose(page, 'Use “seats” as', 'A number or category');
    await button(page, 'Train the model').click();
    const { metadata } = await load((await downloadFrom(page, 'Download model')).bytes);
    const columns = { text: ['subject', 'body'], label: 'label', features: { seats: 'number' } };
    assert.deepEqual(metadata, { columns });

    await page.getByRole('link', { name: 'label a file', exact: true }).click();
    await giveFile(page, 'new.csv', 'body,subject\nhello,about1\n');
    const [[text, label]] = await tableRows(page, 'Preview of the labelled rows');
    assert.deepEqual([text, label], ['about1\nhello', 'topic 1']);
    await page.getByText('reads the column “seats”, which this file lacks').waitFor();
  }));
