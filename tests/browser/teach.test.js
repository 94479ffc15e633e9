import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'textlogit';
import {
  assertAccessible,
  button,
  choose,
  downloadModel,
  downloadRows,
  drawnRows,
  eventually,
  goTo,
  openSample,
  percent,
  rowCount,
  runSnippet,
  settled,
  shares,
  shows,
  sortBy,
  tickets,
  visit,
} from './site.js';

const NAMES = ['account', 'billing', 'bug', 'delivery', 'returns'];
const truth = new Map(tickets.map(({ text, label }) => [text, label]));

const asked = (page) => page.locator('.teach blockquote').textContent();

/** Presses a key, and waits for the next question. */
async function press(page, key) {
  const before = await asked(page);
  await page.keyboard.press(key);
  await eventually(async () => assert.notEqual(await asked(page), before));
  await settled(page);
  return before;
}

const answerRightly = async (page) =>
  press(page, `${NAMES.indexOf(truth.get(await asked(page))) + 1}`);

async function rename(page, label, name, action) {
  await button(page, `Rename or merge ${label}`).click();
  await page.getByLabel('New name').fill(name);
  await button(page, action).click();
  await settled(page);
}

test('answers improve the model, only spot checks measure it, and all can be taken away', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Sort by names alone');
    const right = (rows) =>
      rows.slice(1).filter(([text, label]) => truth.get(text) === label).length;
    const atFirst = right(await downloadRows(page));
    await goTo(page, 'Sort');
    await settled(page);

    const taught = [];
    const checks = [];
    for (let answers = 0; answers < 18; answers++) {
      if (await page.getByText('Spot check: drawn').count()) checks.push(answers);
      taught.push(await answerRightly(page));
    }
    assert.deepEqual(checks, [2, 5, 8, 11, 14, 17]);
    await page.getByText(/had \d of 6 spot checks right/).waitFor();
    await assertAccessible(page);

    const rows = await downloadRows(page);
    assert.deepEqual(rows[0], ['message', 'label', 'probability', 'labelled_by']);
    assert.ok(atFirst > 180 && right(rows) > atFirst, `${atFirst}, then ${right(rows)}`);
    assert.deepEqual(
      rows.filter((row) => row[3] === 'user').sort(),
      taught.map((text) => [text, truth.get(text), '1.0000', 'user']).sort(),
    );
    const file = await downloadModel(page);
    const model = await load(file.bytes);
    for (const [text, label, probability] of rows.filter((row) => row[3] === 'model')) {
      const prediction = model.predict(text);
      assert.deepEqual([label, probability], [prediction.label, prediction.probability.toFixed(4)]);
    }
    const first = model.predict(tickets[0].text);
    const code = await page.locator('pre:visible').textContent();
    assert.equal(runSnippet(code, [file]), `${first.label} ${percent(first.probability)}`);
    await assertAccessible(page);
  }));

test('a spot check is judged by what the model said before the answer', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Sort by names alone');
    await page.getByLabel('Ask only spot checks').check();
    await page.getByText('Spot check: drawn').waitFor();
    await page.getByRole('textbox', { name: 'Add labels' }).fill('zzyzx');
    await button(page, 'Add').click();
    await settled(page);
    // The first guess is older than the label, so it cannot have been right.
    await press(page, '6');
    for (let answers = 0; answers < 4; answers++) await answerRightly(page);
    const text = await page.locator('.estimate:visible').textContent();
    const [, share, low, high, right] = /^(\d+)% likely (\d+)% to (\d+)%.* had (\d) of 5/
      .exec(text)
      .map(Number);
    // Wilson's intervals for 0 to 4 of 5.
    const intervals = [
      [0, 43],
      [4, 62],
      [12, 77],
      [23, 88],
      [38, 96],
    ];
    assert.deepEqual([share, [low, high]], [20 * right, intervals[right]]);
  }));

test('a key skips or undoes, but not while one types', () =>
  visit('texts', async (page) => {
    await openSample(page, 'Sort by names alone');
    const before = await shares(page);
    const skipped = await press(page, 's');
    const answered = await press(page, '3');
    await page.getByText('1 answer so far').waitFor();
    await press(page, 'u');
    assert.deepEqual([await asked(page), await shares(page)], [answered, before]);
    await press(page, 'u');
    assert.equal(await asked(page), skipped);
    await page.getByLabel('Search').pressSequentially('1su');
    await shows(() => rowCount(page), '0 of 300 rows');
    assert.equal(await asked(page), skipped);
  }));

test('pasted texts are sorted by names, which can be added, renamed and merged', () =>
  visit('texts', async (page) => {
    const texts = [
      'The invoice, again, is wrong',
      'My parcel is late',
      'It crashes, always',
      'DHL الطرد متأخر!',
    ];
    await page.getByLabel('Or paste texts').fill(texts.join('\n'));
    await button(page, 'Use these texts').click();
    await sortBy(page, 'Labels that I name');
    await page.getByLabel('Add labels').fill('invoice, parcel');
    await page.keyboard.press('Enter');
    await settled(page);
    await page.getByRole('textbox', { name: 'Add labels' }).fill('crashes');
    await page.keyboard.press('Enter');
    const labels = async () => (await drawnRows(page)).slice(0, 3).map(([, , label]) => label);
    await shows(labels, ['invoice', 'parcel', 'crashes']);
    const direction = (it) => getComputedStyle(it).direction;
    assert.equal(
      await page.locator('.rows .text p', { hasText: 'الطرد' }).evaluate(direction),
      'rtl',
    );

    await choose(page, 'Label of row 4', 'crashes');
    await choose(page, 'Label of row 3', 'parcel');
    await choose(page, 'Label of row 3', 'crashes');
    await rename(page, 'invoice', 'invoices', 'Rename');
    await rename(page, 'crashes', 'parcel', 'Merge');
    await shows(() => shares(page), { invoices: 1, parcel: 3 });
    await button(page, 'Undo').click();
    await shows(() => shares(page), { invoices: 1, parcel: 1, crashes: 2 });
    await settled(page);
    assert.deepEqual((await load((await downloadModel(page)).bytes)).labels.toSorted(), [
      'crashes',
      'invoices',
      'parcel',
    ]);
  }));
