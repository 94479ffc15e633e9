import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  assertAccessible,
  button,
  downloadFrom,
  figure,
  goTo,
  openSample,
  rowCount,
  settled,
  shows,
  visit,
} from './site.js';

test('the policy stops inline scripts and requests, even to the site itself', () =>
  visit('try', async (page, { faults }) => {
    const outcome = await page.evaluate(async () => {
      const script = document.createElement('script');
      script.textContent = 'window.ran = true';
      document.head.append(script);
      const fetched = await fetch('icon.svg').then(
        () => true,
        () => false,
      );
      return { ran: 'ran' in window, fetched };
    });
    assert.deepEqual(outcome, { ran: false, fetched: false });
    await page.getByLabel('Your text').waitFor();
    assert.match(
      faults.splice(0).join(),
      /Policy violation: script-src.*Policy violation: connect-src/s,
    );
  }));

test('workers run under the policy too, when the host sends it as a header', () => {
  const html = readFileSync(new URL('../../web/index.html', import.meta.url), 'utf8');
  const [policy] = html.match(/default-src[^"]+/);
  return visit(
    'texts',
    async (page) => {
      await openSample(page, 'Read the sentiment');
      await shows(() => rowCount(page), '80 rows');
    },
    { headers: { 'Content-Security-Policy': policy } },
  );
});

test('the first view loads little, and only the views with charts load the plotting library', () =>
  visit('try', async (page, { requests }) => {
    const scripts = () =>
      requests
        .filter((url) => url.endsWith('.js') && url.includes('/assets/'))
        .map((url) => new URL(`../../build/site/assets/${url.split('/').at(-1)}`, import.meta.url))
        .map((file) => readFileSync(file, 'utf8'));
    const plotIsLoaded = () => scripts().some((script) => script.includes('--plot-background'));
    await page.getByLabel('Your text').waitFor();
    assert.ok(scripts().join('').length < 450_000);
    assert.deepEqual(page.workers(), []);
    await goTo(page, 'Sort your texts');
    await page.getByText('Try a sample').waitFor();
    await assertAccessible(page);
    assert.equal(plotIsLoaded(), false);
    await goTo(page, 'How it works');
    await page.getByRole('img', { name: 'Scatter plot' }).waitFor();
    assert.equal(plotIsLoaded(), true);
  }));

test('texts can be taught and downloaded by keyboard alone', () =>
  visit('try', async (page) => {
    const press = async (target) => {
      await target.waitFor();
      for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
        assert.ok(tabs < 40, 'Tab never reaches the control');
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    };
    await press(page.getByRole('link', { name: 'Sort your own texts' }));
    await press(page.getByRole('button', { name: 'Sort by names alone' }));
    await settled(page);
    await page.keyboard.press('2');
    await page.getByText('1 answer so far').waitFor();
    await press(page.getByRole('link', { name: 'Take away' }));
    const download = page.waitForEvent('download');
    await press(button(page, 'Download CSV'));
    assert.equal((await download).suggestedFilename(), 'inbox-labelled.csv');
  }));

test('the back button returns to a view as it was left', () =>
  visit('try', async (page) => {
    await page.getByLabel('Your text').fill('still here');
    const link = page.getByRole('link', { name: 'sort your texts here' });
    await link.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    assert.ok(scrolled > 0);
    await link.click();
    await page.getByText('Try a sample').waitFor();
    await page.goBack();
    assert.equal(await page.getByRole('textbox', { name: 'Your text' }).inputValue(), 'still here');
    await shows(() => page.evaluate(() => scrollY), scrolled);
  }));

test('once it has loaded, every view works offline, also after a reload', () =>
  visit(
    'try',
    async (page) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.context().setOffline(true);
      await goTo(page, 'Sort your texts');
      await openSample(page, 'Learn from labelled rows');
      await page.getByText('has word vectors for English').waitFor();
      await goTo(page, 'Check');
      assert.match(await figure(page, 'Accuracy'), /^[89]\d/);
      await page.reload();
      await goTo(page, 'Take away');
      assert.equal((await downloadFrom(page, 'Download workbook')).name, 'tickets-labelled.xlsx');
      await goTo(page, 'How it works');
      await page.getByRole('img', { name: 'Scatter plot' }).waitFor();
    },
    { serviceWorkers: 'allow' },
  ));
