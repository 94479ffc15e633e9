import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import {
  assertAccessible,
  button,
  choose,
  downloadFrom,
  drawnRows,
  firstRow,
  giveFile,
  goTo,
  openSample,
  parseCsv,
  percent,
  rowCount,
  sampleFile,
  settled,
  shares,
  shows,
  sortBy,
  sortFile,
  topicRows,
  visit,
} from './site.js';

const sentiment = await loadSentiment();
const reviews = parseCsv(sampleFile('reviews.csv'))
  .slice(1)
  .map(([text, branch, date]) => ({ text, branch, date, ...sentiment.predict(text) }));

const count = (test) => reviews.filter(test).length;

test('sorts, filters and explains the rows, and every figure leads to its rows', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Read the sentiment');
    const showsCount = (test, name = '') =>
      shows(() => rowCount(page), `${count(test)} of 80 rows${name}`);
    await choose(page, 'Order', 'Most negative first');
    const [worst] = reviews.toSorted((a, b) => a.score - b.score);
    await shows(
      () => firstRow(page),
      [`${reviews.indexOf(worst) + 2}`, worst.text, 'negative', percent(worst.probability)],
    );

    await page
      .getByRole('list', { name: 'Shares' })
      .getByRole('button', { name: 'positive' })
      .click();
    await showsCount(({ label }) => label === 'positive');
    await page.getByLabel('Search').fill('COFFEE');
    await showsCount(({ label, text }) => label === 'positive' && /coffee/i.test(text));
    await button(page, 'Show all').click();
    await choose(page, 'Confidence', 'Below 80%');
    await showsCount(({ probability }) => probability < 0.8);

    await page
      .getByRole('list', { name: 'Most blamed' })
      .getByRole('button', { name: 'service' })
      .click();
    const blames = ({ text, label }) => label === 'negative' && /service/i.test(text);
    await showsCount(({ text }) => sentiment.segments(text).some(blames), ': “service” is blamed');
    const { bytes } = await downloadFrom(page, 'Download these rows');
    assert.ok(
      parseCsv(bytes)
        .slice(1)
        .every(([text]) => /service/i.test(text)),
    );

    await choose(page, 'Shares by column', 'date');
    const april = ({ date }) => date.startsWith('2025-04');
    const month = page.getByRole('button', { name: '2025-04' });
    const positive = count((row) => april(row) && row.label === 'positive') / count(april);
    assert.match(await month.textContent(), new RegExp(`positive ${Math.round(100 * positive)}%`));
    await month.click();
    await showsCount(april, ': date is “2025-04”');
    await page.getByRole('button', { name: 'Details of row' }).first().click();
    await page.getByRole('list', { name: 'Probabilities' }).waitFor();
    await assertAccessible(page);
  }));

test('reaches the last of 100,000 rows, and shows its tints and segments', () =>
  visit('texts', async (page) => {
    const lines = Array.from({ length: 99_999 }, (_, row) => `Order ${row} has arrived`);
    const last = 'The screen is gorgeous but the battery is terrible';
    await sortFile(page, 'many.txt', [...lines, last].join('\n'), 'Sentiment');
    await shows(() => rowCount(page), '100,000 rows');
    await button(page, 'Details of row 1').waitFor();
    await page.getByRole('table', { name: 'Rows' }).getByRole('rowgroup').press('End');
    await button(page, 'Details of row 100000').click();
    await shows(
      () => page.locator('.rows .segments .label-name').allTextContents(),
      ['positive', 'negative'],
    );
    await page.locator('.rows mark.against', { hasText: 'terrible' }).first().waitFor();
    assert.ok((await drawnRows(page)).length < 50);
    await page.getByLabel('Search').fill('order 54321');
    await shows(async () => (await drawnRows(page)).map(([place]) => place), ['54322']);
  }));

test('shows the share of each of many labels, and of the rows with none', () =>
  visit('texts', async (page) => {
    const rows = topicRows(600, 30).map(([text, label]) => ({ text, labels: [label] }));
    const model = await train([...rows, ...Array(9).fill({ text: 'nothing', labels: [] })]);
    await giveFile(
      page,
      'lines.txt',
      [...rows.slice(0, 30).map(({ text }) => text), 'nothing'].join('\n'),
    );
    await sortBy(page, 'A saved model');
    await giveFile(page, 'tags.model', model.save(), 'a model file');
    await goTo(page, 'Sort');
    await settled(page);
    const ones = Object.fromEntries([...model.labels, 'no label'].map((label) => [label, 1]));
    assert.deepEqual(await shares(page), ones);

    await choose(page, 'Show label', 'No label');
    await button(page, 'Details of row 31').click();
    await page
      .getByRole('group', { name: 'Labels of row 31' })
      .getByRole('button', { name: 'topic 7' })
      .click();
    await shows(async () => (await shares(page))['topic 7'], 2);
    await settled(page);
    await button(page, 'Teach it').click();
    await page.locator('.teach').getByRole('button', { name: 'Done' }).waitFor();
    await assertAccessible(page);
  }));
