import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertAccessible,
  choose,
  csv,
  drawnRows,
  eventually,
  figure,
  goTo,
  rowCount,
  shows,
  sortFile,
  tableRows,
  visit,
} from './site.js';

const verdict = (page, label) =>
  page
    .getByRole('status')
    .filter({ hasText: `so the text is ${label}` })
    .waitFor();

async function learnFrom(page, content) {
  await sortFile(page, 'mine.csv', content, 'A column of labels');
  await goTo(page, 'How it works');
  await choose(page, 'Learn from', 'mine.csv');
}

test('follows a text through the method on the sample', () =>
  visit('how', async (page) => {
    await page.getByLabel('Text to follow').fill('@cafe The waiters were RUDE!');
    await verdict(page, 'negative');
    const tokens = page.getByRole('group', { name: 'Tokens' }).getByRole('listitem');
    assert.deepEqual(await tokens.allTextContents(), ['waiter', 'rude']);
    const scatter = page.getByRole('img', { name: 'Scatter plot' });
    await scatter.getByText('rude').waitFor();
    await page.getByRole('img', { name: 'sigmoid curve' }).getByText('your text').waitFor();
    await page.getByText('See the rows').click();
    await shows(() => rowCount(page), '80 rows');
    await eventually(async () => assert.equal((await drawnRows(page))[0][2], 'negative'));
    await assertAccessible(page);
  }));

test('counts the words of two chosen labels in one’s own file', () =>
  visit('texts', async (page) => {
    const rows = [
      'cats meow,cat',
      'cats nap and meow,cat',
      'dogs bark,dog',
      'dogs nap,dog',
      'fish nap,fish',
    ];
    await learnFrom(page, ['text,label', ...rows].join('\n'));
    await page.getByText('leaves out 1 row with other labels').waitFor();
    await page.getByLabel('Text to follow').fill('Meowing, napping, meowing zebra');
    await verdict(page, 'cat');
    assert.deepEqual(await tableRows(page, 'Word counts'), [
      ['meow', '0', '2'],
      ['nap', '1', '1'],
      ['zebra', '0', '0'],
    ]);
    assert.equal(await figure(page, 'Sum under “dog”'), '1');
    assert.equal(await figure(page, 'Sum under “cat”'), '5');

    await choose(page, 'Positive class', 'fish');
    assert.equal(await figure(page, 'Sum under “fish”'), '1');
  }));

test('with large counts the printed sum adds up, and on a phone no captions overprint', () =>
  visit('texts', async (page) => {
    const words = Array.from({ length: 17 }, (_, i) => `word${'bcdfghjklmnpqrtvw'[i]}x`);
    const rows = Array.from({ length: 3000 }, (_, row) => [
      words.filter((_, i) => (row * (i + 3)) % 41 < (row % 2 ? 5 + i : 24 - i)).join(' '),
      row % 2 ? 'odd' : 'even',
    ]);
    await learnFrom(page, csv(rows));
    await page.setViewportSize({ width: 390, height: 720 });
    await page.getByLabel('Text to follow').fill(words.join(' '));
    await page.getByText('Sum under “odd”').waitFor();
    const scatter = page.getByRole('img', { name: 'Scatter plot' });
    await shows(() => scatter.locator('circle[r="10"]').count(), 17);

    const formula = await page.locator('.formula p').first().textContent();
    const [, sum, total] = formula.replaceAll('−', '-').replaceAll(',', '').split(' = ');
    const terms = sum.replaceAll('- ', '+ -').split(' + ');
    const byHand = terms.reduce((all, term) => all + term.split(' × ').reduce((a, b) => a * b), 0);
    assert.ok(Math.abs(byHand - total) <= 0.0005, formula);

    const boxes = await scatter
      .getByText(/^word/)
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.ok(boxes.length > 0 && !boxes.some((a) => boxes.some((b) => overlap(a, b))));
  }));
