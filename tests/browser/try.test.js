import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadSentiment } from 'textlogit/sentiment';
import { assertAccessible, button, percent, runSnippet, shows, visit } from './site.js';

const sentiment = await loadSentiment();

const verdict = (page, label) => page.getByRole('status').getByText(label, { exact: true });

test('classifies as one types, as the library does in Node', () =>
  visit('try', async (page) => {
    for (const [text, label] of [
      ['What a wonderful day', 'positive'],
      ['What an awful day', 'negative'],
    ]) {
      await page.getByLabel('Your text').fill(text);
      await verdict(page, label).waitFor();
      const bars = page.getByRole('list', { name: 'Probabilities' }).getByRole('listitem');
      assert.deepEqual(
        (await bars.allTextContents()).sort(),
        sentiment
          .rank(text)
          .map((bar) => `${bar.label} ${percent(bar.probability)}`)
          .sort(),
      );
    }
    await page.getByText(/\d (µs|ms) a prediction/).waitFor();
    await assertAccessible(page);
  }));

test('marks each word in its place, by the shape of its underline as well as by colour', () =>
  visit('try', async (page) => {
    const text = '🎉 Excellent food.\nHorrible waiter.';
    await page.getByLabel('Your text').fill(text);
    const underline = (word) =>
      page
        .locator('.segments mark', { hasText: new RegExp(`^${word}$`) })
        .evaluate((mark) => getComputedStyle(mark).textDecorationStyle);
    assert.equal(await underline('Excellent'), 'solid');
    assert.equal(await underline('Horrible'), 'wavy');
    assert.deepEqual(await page.locator('.segments li').allTextContents(), [
      '🎉 Excellent food.positive ',
      'Horrible waiter.negative ',
    ]);
    const strongest = await page.getByRole('list', { name: 'Strongest words' }).textContent();
    assert.match(strongest, /Excellent \+\d/);
    assert.match(strongest, /Horrible −\d/);
  }));

test('an example does not cost what was typed, and an empty box gets no verdict', () =>
  visit('try', async (page) => {
    const box = page.getByLabel('Your text');
    await box.fill('my own words');
    await button(page, 'Complaint').click();
    await verdict(page, 'negative').waitFor();
    assert.match(await box.inputValue(), /parcel is late/);
    await button(page, 'What you typed').click();
    await shows(() => box.inputValue(), 'my own words');
    await box.fill(' ');
    await page.getByText('Type a text to get one.').waitFor();
    assert.equal(await page.getByRole('list', { name: 'Probabilities' }).count(), 0);
  }));

test('on a phone, the first verdict is on the first screen', () =>
  visit('try', async (page) => {
    await page.setViewportSize({ width: 390, height: 720 });
    const { y, height } = await verdict(page, 'positive').boundingBox();
    assert.ok(y + height < 720, `it ends at ${y + height}`);
  }));

test('the snippets run as pasted, with the whole text, whose markup and quotes stay text', () =>
  visit('try', async (page) => {
    const start = `great</script><img src=x> '); throw 1; ('\\ \u2028 \${1}\n`;
    const text = `${start}${'It is a phone. '.repeat(20)}But it is awful, useless and I hate it.`;
    await page.getByLabel('Your text').fill(text);
    const code = await page.locator('pre', { hasText: 'throw 1' }).textContent();
    assert.equal(await page.locator('main img').count(), 0);
    assert.doesNotMatch(code, /<\/script/);
    assert.equal(runSnippet(code), `negative ${percent(sentiment.predict(text).probability)}`);
    assert.equal(
      runSnippet(await page.locator('pre', { hasText: 'train(' }).textContent()),
      'billing',
    );
  }));
