import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, choose, figure, giveFile, tableRows, visit } from './site.js';

const verdict = (page, label) =>
  page
    .getByRole('status')
    .filter({ hasText: `so the text is ${label}` })
    .waitFor();

test('follows a text through the method on the sample', () =>
  visit('how', async (page) => {
    await page.getByLabel('Text to follow').fill('@cafe The waiters were RUDE!');
    await verdict(page, 'negative');
    const tokens = page.getByRole('group', { name: 'Tokens' }).getByRole('listitem');
    assert.deepEqual(await tokens.allTextContents(), ['waiter', 'rude']);
    const scatter = page.getByRole('img', { name: 'Scatter plot' });
    await scatter.getByText('neutral').waitFor();
    await scatter.getByText('rude').waitFor();
    await page.getByRole('img', { name: 'sigmoid curve' }).getByText('your text').waitFor();
    await assertAccessible(page);
  }));

test('counts the words of two chosen labels in one’s own file', () =>
  visit('how', async (page) => {
    await page.getByText('See the rows, or use your own').click();
    const rows = [
      'cats meow,cat',
      'cats nap and meow,cat',
      'dogs bark,dog',
      'dogs nap,dog',
      'fish nap,fish',
    ];
    await giveFile(page, 'pets.csv', ['text,label', ...rows].join('\n'));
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
