// Serves the built site from a sub-path and opens it in Chromium, under watch.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { launchChromium, serve } from '../support/browser.js';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 900 };
const PATIENCE_MS = 90_000;

const browser = await launchChromium();
after(() => browser.close());

/**
 * Opens a view and hands it to `use`. It fails on any page error, policy violation, or request
 * other than a plain GET of one of the site's own files.
 */
export async function visit(view, use, headers) {
  const site = `${await serve(fileURLToPath(new URL('../../build', import.meta.url)), headers)}/site/`;
  const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce' });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  const requests = [];
  context.on('request', (request) => {
    const url = request.url();
    requests.push(url);
    if (request.method() !== 'GET' || !url.startsWith(site) || url.includes('?')) {
      faults.push(`${request.method()} ${url}`);
    }
  });
  context.on('response', (response) => response.status() < 400 || faults.push(response.url()));
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`Policy violation: ${event.violatedDirective}`),
    );
  });
  try {
    const page = await context.newPage();
    await page.goto(`${site}#${view}`);
    await use(page, { requests, faults });
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Checks what is on the page with axe-core, in light on a desktop and in dark on a phone. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, viewport] of [
    ['dark', PHONE],
    ['light', DESKTOP],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    // Preloading would fetch the style sheet, which the page's policy forbids.
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(found, [], colorScheme);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= viewport.width, `${width} pixels wide on a screen of ${viewport.width}`);
  }
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const choose = (page, menu, label) =>
  page.getByRole('combobox', { name: menu }).selectOption({ label });

export const giveFile = (page, name, content, what = 'a file') =>
  page
    .getByLabel(`Drop ${what} here`)
    .filter({ visible: true })
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The text of each cell in the body of a table. */
export async function tableRows(page, name) {
  const table = page.getByRole('region', { name });
  await table.waitFor();
  return table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** The headline number with the given caption. */
export const figure = (page, name) =>
  page.locator(`dt:text-is(${JSON.stringify(name)}):visible + dd`).textContent();

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export const sampleFile = (name) =>
  readFileSync(new URL(`../../web/samples/${name}`, import.meta.url), 'utf8');
