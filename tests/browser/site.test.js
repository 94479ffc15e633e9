import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, button, figure, visit } from './site.js';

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
    'label',
    async (page) => {
      await button(page, 'Use the sample').click();
      assert.equal(await figure(page, 'Rows labelled'), '80');
    },
    { 'Content-Security-Policy': policy },
  );
});

test('only the views with charts load the plotting library', () =>
  visit('try', async (page, { requests }) => {
    const plotIsLoaded = () =>
      requests
        .filter((url) => url.endsWith('.js'))
        .map((url) => new URL(`../../build/site/assets/${url.split('/').at(-1)}`, import.meta.url))
        .some((file) => readFileSync(file, 'utf8').includes('--plot-background'));
    await page.getByLabel('Your text').waitFor();
    await page.getByRole('link', { name: 'Label a file', exact: true }).click();
    await button(page, 'Use the sample').waitFor();
    await assertAccessible(page);
    assert.equal(plotIsLoaded(), false);
    await page.getByRole('link', { name: 'How it works' }).click();
    await page.getByRole('img', { name: 'Scatter plot' }).waitFor();
    assert.equal(plotIsLoaded(), true);
  }));

test('a model can be trained and downloaded by keyboard alone', () =>
  visit('try', async (page) => {
    const press = async (target) => {
      await target.waitFor();
      for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
        assert.ok(tabs < 40, 'Tab never reaches the control');
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    };
    await press(page.getByRole('link', { name: 'Train', exact: true }));
    await press(button(page, 'Use the sample'));
    await press(button(page, 'Train the model').and(page.locator(':enabled')));
    const download = page.waitForEvent('download');
    await press(button(page, 'Download model'));
    assert.equal((await download).suggestedFilename(), 'tickets.model');
  }));

test('the back button returns to a view as it was left', () =>
  visit('try', async (page) => {
    await page.getByLabel('Your text').fill('still here');
    await page.getByRole('link', { name: 'Train', exact: true }).click();
    await page.getByRole('heading', { name: 'Train your own classifier' }).waitFor();
    await page.goBack();
    assert.equal(await page.getByRole('textbox', { name: 'Your text' }).inputValue(), 'still here');
  }));
