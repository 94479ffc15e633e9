import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crossValidate, load, train } from 'textlogit';
import vectors from 'textlogit/vectors/en';
import {
  assertAccessible,
  button,
  choose,
  csv,
  downloadFrom,
  downloadModel,
  drawnRows,
  figure,
  firstRow,
  giveFile,
  goTo,
  openSample,
  percent,
  rowCount,
  runSnippet,
  settled,
  shows,
  sortBy,
  sortFile,
  tableRows,
  tickets,
  topicRows,
  visit,
} from './site.js';

const options = { vectors };

async function check(page, content, name = 'rows.csv') {
  await sortFile(page, name, content, 'A column of labels');
  await goTo(page, 'Check');
}

test('reports what the library reports in Node, and learns a corrected label', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Learn from labelled rows');
    await goTo(page, 'Check');
    const report = await crossValidate(tickets, options);
    assert.equal(await figure(page, 'Accuracy'), percent(report.accuracy));
    const [low, high] = report.accuracyInterval.map(percent);
    await page.getByText(`between ${low} and ${high}.`).waitFor();
    await page.getByText(`would score ${percent(report.baselineAccuracy)}.`).waitFor();
    assert.deepEqual(
      await tableRows(page, 'Confusion matrix'),
      report.perLabel.map(({ label }, i) => [
        `${i + 1} ${label}`,
        ...report.confusion[i].map(String),
      ]),
    );
    const { row, label, probability, predicted } = report.mistakes[0];
    await shows(() => rowCount(page), `${report.mistakes.length} of 300 rows: doubted labels`);
    await shows(() => firstRow(page), [`${row + 2}`, tickets[row].text, label, 'file']);
    await page
      .getByText(`Belief in “${label}”: ${percent(probability)}`)
      .first()
      .waitFor();
    assert.ok((await page.getByRole('img', { name: 'Loss curve' }).locator('circle').count()) > 1);
    await page.getByLabel('Your text').fill('The courier lost my parcel');
    await page.getByRole('status').getByText('delivery').waitFor();
    await assertAccessible(page);

    await page.getByRole('button', { name: `“${label}” taken for “${predicted}”` }).click();
    const alike = report.mistakes.filter((it) => it.label === label && it.predicted === predicted);
    await shows(
      async () => (await drawnRows(page)).map(([place]) => place - 2),
      alike.map((it) => it.row).sort((a, b) => a - b),
    );
    await choose(page, `Label of row ${row + 2}`, predicted);
    await button(page, 'Check again').click();
    const mended = tickets.with(row, { text: tickets[row].text, label: predicted });
    const after = percent((await crossValidate(mended, options)).accuracy);
    await page
      .getByText(`had ${percent(report.accuracy)} of the rows right, and this one has ${after}`)
      .waitFor();

    const metadata = { columns: { text: ['message'], label: 'category', features: {} } };
    const model = await train(mended, { ...options, metadata });
    const word = model.topFeatures('billing')[0].text;
    await page
      .getByRole('region', { name: 'Top words' })
      .getByRole('button', { name: word, exact: true })
      .click();
    const having = tickets.filter(({ text }) => text.toLowerCase().includes(word));
    await shows(() => rowCount(page), `${having.length} of 300 rows`);
    assert.deepEqual(new Uint8Array((await downloadModel(page)).bytes), model.save());
  }));

test('eight labels with a long common start fit the matrix, each under its own name', () =>
  visit('texts', async (page) => {
    const start = 'customer_support_request_about_the_matter_of_';
    await check(page, csv(topicRows(80, 8).map(([text, label]) => [text, start + label])));
    const names = (await tableRows(page, 'Confusion matrix')).map(([name]) => name.slice(2));
    assert.equal(new Set(names).size, 8);
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 720 });
      const matrix = page.getByRole('region', { name: 'Confusion matrix' });
      assert.equal(await matrix.evaluate((it) => it.scrollWidth - it.clientWidth), 0);
    }
  }));

test('with 30 labels, lists the confused pairs, and refuses an impossible size', () =>
  visit('texts', async (page) => {
    const twins = topicRows(180, 30).map(([text, label]) =>
      label === 'topic 1' ? [text.replace('about1', 'about0'), label] : [text, label],
    );
    const ending = ', under a name that is long enough to fill a small file';
    await check(page, csv(twins.map(([text, label]) => [text, label + ending])));
    const [worst] = await tableRows(page, 'Most confused labels');
    assert.deepEqual(worst.slice(0, 2).sort(), [`topic 0${ending}`, `topic 1${ending}`]);
    await button(page, 'Show 20 more').first().click();
    await shows(async () => (await tableRows(page, 'Figures by label')).length, 30);
    await goTo(page, 'Take away');
    await page.getByLabel('Size limit in KB').fill('1');
    await button(page, 'Download model').click();
    assert.match(await page.getByRole('alert').textContent(), /limit of at least \d+ KB/);
  }));

test('trains on several labels a row', () =>
  visit('texts', async (page) => {
    const kinds = [
      ['red apple', 'colour|fruit'],
      ['red car', 'colour'],
      ['ripe apple', 'fruit'],
    ];
    const rows = Array(10).fill(kinds).flat();
    await giveFile(page, 'tags.csv', csv(rows));
    await sortBy(page, 'A column of labels');
    await choose(page, 'Labels in a cell', 'Several, split at |');
    await goTo(page, 'Sort');
    await settled(page);
    await goTo(page, 'Check');
    const examples = rows.map(([text, labels]) => ({ text, labels: labels.split('|') }));
    const { perLabel, confusion } = await crossValidate(examples, options);
    assert.deepEqual(
      (await tableRows(page, 'Mistakes by label')).sort(),
      confusion.map(([[, added], [missed, found]], at) =>
        [perLabel[at].label, found, missed, added].map(String),
      ),
    );
    assert.match(await page.getByRole('list', { name: 'Copies' }).textContent(), /27 rows/);
    assert.match(await page.locator('.verdict').textContent(), /colour, fruit|fruit, colour/);
  }));

test('tells of merged labels, asks about rows that have none, and shows markup as text', () =>
  visit('texts', async (page) => {
    const label = '<img src=x>';
    const rows = [
      ['good one', 'Fine'],
      ['good two', 'Fine'],
      ['good three', 'fine '],
      ['who knows', ''],
      ['bad one', label],
      ['bad two', label],
    ];
    await sortFile(page, 'rows.csv', csv(rows), 'A column of labels');
    const notices = await page.getByRole('list', { name: 'Notices' }).textContent();
    assert.match(notices, /Found 1 row without a label/);
    assert.match(notices, /"fine " as "Fine"/);
    assert.equal(await page.locator('.teach blockquote').textContent(), 'who knows');
    await shows(async () => (await drawnRows(page))[4].slice(2), [label, 'file']);
    assert.equal(await page.locator('main img').count(), 0);
  }));

test('trains on rows that bring a vector, and offers no box for text alone', () =>
  visit('texts', async (page) => {
    const rows = [0, 1, 0, 1].map((label) => ({ text: 'the same', features: [label, 1], label }));
    await check(page, JSON.stringify(rows), 'my vectors.json');
    await page.getByText('needs a vector of features').waitFor();
    await goTo(page, 'Take away');
    const file = await downloadFrom(page, 'Download model');
    assert.equal((await load(file.bytes)).predict(rows[1]).label, 1);
    assert.match(runSnippet(await page.locator('pre:visible').textContent(), [file]), /^0 /);
  }));
