import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadSentiment } from 'textlogit/sentiment';
import { assertAccessible, button, percent, visit } from './site.js';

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
        .locator('.tinted-input mark', { hasText: new RegExp(`^${word}$`) })
        .evaluate((mark) => getComputedStyle(mark).textDecorationStyle);
    assert.equal(await underline('Excellent'), 'solid');
    assert.equal(await underline('Horrible'), 'wavy');
    assert.equal(await page.locator('.tinted-input div').textContent(), `${text} `);
    const strongest = await page.getByRole('list', { name: 'Strongest words' }).textContent();
    assert.match(strongest, /Excellent \+\d/);
    assert.match(strongest, /Horrible −\d/);
  }));

test('an example fills the box', () =>
  visit('try', async (page) => {
    await button(page, 'Complaint').click();
    await verdict(page, 'negative').waitFor();
    assert.match(await page.getByLabel('Your text').inputValue(), /parcel is late/);
  }));

test('typed markup and quotes stay text, in the page and in the snippet', () =>
  visit('try', async (page) => {
    const text = `great</script><img src=x> '); throw 1; ('\\ \u2028 \${1}\n`;
    await page.getByLabel('Your text').fill(text);
    const code = await page.locator('pre', { hasText: 'throw 1' }).textContent();
    assert.equal(await page.locator('main img').count(), 0);
    assert.doesNotMatch(code, /<\/script/);
    const call = code.slice(code.indexOf('sentiment.predict'));
    assert.equal(new Function('sentiment', `return ${call}`)({ predict: (given) => given }), text);
  }));
