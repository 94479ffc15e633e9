import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from 'textlogit';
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
  saved,
  settled,
  shows,
  sortBy,
  sortFile,
  tickets,
  topicRows,
  visit,
} from './site.js';

const yours = async (page) =>
  (await drawnRows(page))
    .filter((row) => row[3] === 'you')
    .map(([place, , label]) => [place, label]);

async function correct(page, row, label) {
  await choose(page, `Label of row ${row}`, label);
  await settled(page);
  await saved(page);
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  return other;
}

test('rows, corrections, the model and the report outlast a reload and the tab, until forgotten', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Learn from labelled rows');
    await correct(page, 3, 'bug');
    await goTo(page, 'Check');
    const figures = async () => [await figure(page, 'Accuracy'), await figure(page, 'Trained in')];
    const before = await figures();
    await saved(page);
    await page.reload();
    assert.deepEqual(await figures(), before);
    await goTo(page, 'Sort');

    const other = await secondTab(page);
    await page.close();
    await shows(() => yours(other), [['3', 'bug']]);
    other.on('dialog', (dialog) => dialog.accept());
    await button(other, 'Forget everything').click();
    await other.getByText('Try a sample').waitFor();
    const countStored = () =>
      new Promise((resolve) => {
        indexedDB.open('textlogit').onsuccess = ({ target }) => {
          const counting = target.result.transaction('fields').objectStore('fields').count();
          counting.onsuccess = () => resolve(counting.result);
        };
      });
    await shows(() => other.evaluate(countStored), 0);
  }));

test('two tabs keep their own changes to the same work', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Read the sentiment');
    await saved(page);
    const other = await secondTab(page);
    await correct(page, 2, 'neutral');
    await correct(other, 3, 'neutral');
    await other.getByText('also changed in another tab').waitFor();
    for (const [tab, row] of [
      [page, '2'],
      [other, '3'],
    ]) {
      await tab.reload();
      await shows(() => yours(tab), [[row, 'neutral']]);
    }
    await saved(page);
    await button(page, 'Other texts').click();
    await shows(
      () => page.getByRole('list', { name: 'Kept work' }).getByRole('listitem').count(),
      2,
    );
    await assertAccessible(page);
  }));

async function assertNotKept(page, cause) {
  await openSample(page, 'Learn from labelled rows');
  await page.getByRole('alert').filter({ hasText: cause }).waitFor();
  await page.getByText('Not kept', { exact: true }).waitFor();
}

test('says that the storage is full, and goes on', () =>
  visit('try', async (page) => {
    const browser = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1000 });
    await goTo(page, 'Sort your texts');
    await assertNotKept(page, 'storage is full');
  }));

test('says that the storage is forbidden, and goes on', () => {
  const setUp = () => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['indexedDB', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
  };
  return visit('texts', (page) => assertNotKept(page, 'does not let the page store'), { setUp });
});

test('a file that changes on disk is named, and its mended version keeps picks and answers', (t) =>
  visit('texts', async (page) => {
    const folder = mkdtempSync(join(tmpdir(), 'textlogit-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'mine.csv');
    const rows = tickets.map(({ text, label }) => ['see the other column', text, label]);
    writeFileSync(path, csv(rows, ['text', 'détail', 'label']));
    await page.getByLabel('Drop a file here').setInputFiles(path);
    await sortBy(page, 'A column of labels');
    await choose(page, 'Text column', 'détail');
    const textColumn = () => page.getByLabel('Text column').locator(':checked').textContent();
    await page.getByText('Reading options').click();
    await choose(page, 'Encoding', 'Western European');
    await shows(textColumn, 'dÃ©tail');
    await choose(page, 'Encoding', 'Unicode');
    await goTo(page, 'Sort');
    await correct(page, 2, 'bug');

    const mended = [
      ['billing', 'A new first row'],
      ...tickets.map(({ text, label }) => [label, text]),
    ];
    writeFileSync(
      path,
      csv(
        mended.map((row) => [...row, 'x']),
        ['label', 'détail', 'text'],
      ),
    );
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await page.getByText('“mine.csv” has been changed').waitFor();
    await goTo(page, 'Take away');
    await page.getByLabel('Size limit in KB').fill('10');
    const { name, bytes } = await downloadFrom(page, 'Download model');
    assert.deepEqual([name, bytes.length <= 10_000], ['mine-10kb.model', true]);
    assert.equal((await load(bytes)).predict('I forgot my password').label, 'account');

    await goTo(page, 'Texts');
    await page.getByLabel('Drop a newer version').setInputFiles(path);
    await page.getByText('The file has 301 rows').waitFor();
    assert.equal(await textColumn(), 'détail');
    await goTo(page, 'Sort');
    await shows(() => yours(page), [['3', 'bug']]);
  }));

test('a job that fails or is cancelled leaves the last good model', () =>
  visit('texts', async (page) => {
    await sortFile(page, 'rows.csv', csv(topicRows(40, 2)), 'A column of labels');
    const { bytes } = await downloadModel(page);
    const replace = async (content) => {
      await goTo(page, 'Texts');
      await giveFile(page, 'rows.csv', content, 'a newer version');
    };
    await replace(
      csv([
        ['first text', 'same'],
        ['second text', 'same'],
      ]),
    );
    await page
      .getByRole('alert')
      .filter({ hasText: /only one.*same/ })
      .waitFor();
    assert.deepEqual((await downloadModel(page)).bytes, bytes);
    await button(page, 'Take it back').click();
    await goTo(page, 'Sort');
    await shows(async () => (await firstRow(page))[2], 'topic 0');
    await settled(page);

    const { bytes: again } = await downloadModel(page);
    await replace(csv(topicRows(50_000, 50)));
    await page.getByRole('progressbar', { name: /penalty|weights|labelled rows/ }).waitFor();
    await button(page, 'Cancel').click();
    await page.getByText('Cancelled. The last good result stays.').waitFor();
    assert.deepEqual((await downloadModel(page)).bytes, again);
    await page.getByText('still the model from before').waitFor();
  }));

test('each way of sorting keeps its own answers', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Sort by names alone');
    await correct(page, 2, 'bug');
    const switchTo = async (method) => {
      await goTo(page, 'Texts');
      await sortBy(page, method);
      await goTo(page, 'Sort');
    };
    await switchTo('A column of labels');
    await page.getByText('Nothing is sorted yet').waitFor();
    assert.deepEqual(await drawnRows(page), []);
    await switchTo('Labels that I name');
    await shows(() => yours(page), [['2', 'bug']]);
  }));
