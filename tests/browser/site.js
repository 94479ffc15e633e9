// Serves the built site from a sub-path and opens it in Chromium, under watch.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import Papa from 'papaparse';
import { launchChromium, serve } from '../support/browser.js';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 900 };
const PATIENCE_MS = 60_000;

const BUILD = fileURLToPath(new URL('../../build', import.meta.url));

const browser = await launchChromium();
after(() => browser.close());

/**
 * Opens a view and hands it to `use`. It fails on any page error, policy violation, or request
 * other than a plain GET of one of the site's own files.
 */
export async function visit(view, use, { headers, serviceWorkers = 'block', setUp } = {}) {
  const site = `${await serve(BUILD, headers)}/site/`;
  const context = await browser.newContext({
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    serviceWorkers,
  });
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
  if (setUp) await context.addInitScript(setUp);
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
  page.getByRole('combobox', { name: menu, exact: true }).selectOption({ label });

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
  const table = page.getByRole('region', { name, exact: true });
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

export const csv = (rows, header = ['text', 'label']) => Papa.unparse([header, ...rows]);

export const parseCsv = (content) => Papa.parse(String(content), { skipEmptyLines: true }).data;

export const tickets = parseCsv(sampleFile('tickets.csv'))
  .slice(1)
  .map(([text, label]) => ({ text, label }));

/** Rows whose label shows in one word among varied others. */
export const topicRows = (count, topics) =>
  Array.from({ length: count }, (_, row) => {
    const filler = [7, 11, 13, 17, 19].map((step) => `w${(row * step) % (5000 + step)}`);
    return [`${filler.join(' ')} about${row % topics}`, `topic ${row % topics}`];
  });

export const goTo = (page, step) =>
  page.getByRole('navigation').getByRole('link', { name: step, exact: true }).click();

export const sortBy = (page, method) => page.getByRole('radio', { name: method }).check();

/** Waits on "Sort" until the rows are labelled by a model that knows of every change. */
export const settled = (page) => page.locator('[data-current=true]').waitFor();

export const saved = (page) => page.getByText('Kept in this browser').waitFor();

export async function openSample(page, title) {
  await page.getByRole('button', { name: title }).click();
  await settled(page);
}

/** From the start screen to a file's sorted rows. */
export async function sortFile(page, name, content, method) {
  await giveFile(page, name, content);
  await sortBy(page, method);
  await goTo(page, 'Sort');
  await settled(page);
}

/** Retries a check until it passes, for what the page shows a moment after a worker answers. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export const shows = (read, expected) =>
  eventually(async () => assert.deepEqual(await read(), expected));

/** The row number, text, label and confidence of the rows that the one table has drawn. */
export const drawnRows = (page) =>
  page
    .locator('.rows:visible [role=rowgroup] > [role=row]')
    .evaluateAll((rows) =>
      rows.map(({ children: [place, text, label, confidence] }) => [
        place.textContent,
        text.firstChild.textContent,
        (label.querySelector('select')?.selectedOptions[0] ?? label).textContent.trim(),
        confidence.textContent,
      ]),
    );

export const firstRow = async (page) => (await drawnRows(page))[0];

export const rowCount = (page) => page.locator('.row-table:visible p.count').textContent();

/** How many rows each label has. */
export async function shares(page) {
  const texts = await page.locator('.shares .share').allTextContents();
  const pairs = texts.map((text) => /^(.*) ([\d,]+) \(/.exec(text));
  return Object.fromEntries(pairs.map(([, label, rows]) => [label, +rows.replaceAll(',', '')]));
}

export async function downloadRows(page) {
  await goTo(page, 'Take away');
  return parseCsv((await downloadFrom(page, 'Download CSV')).bytes);
}

export async function downloadModel(page) {
  await goTo(page, 'Take away');
  return downloadFrom(page, 'Download model');
}

/** What a snippet prints when Node runs it beside these files, as a module and as CommonJS. */
export function runSnippet(code, files = []) {
  const folder = mkdtempSync(join(BUILD, 'snippet-'));
  try {
    for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
    const [first, second] = ['main.mjs', 'main.cjs'].map((name) => {
      writeFileSync(join(folder, name), code);
      return execFileSync(process.execPath, [name], { cwd: folder, encoding: 'utf8' }).trim();
    });
    assert.equal(first, second);
    assert.ok(code.includes(`// Prints: ${first}\n`), `${code} printed ${first}`);
    return first;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
