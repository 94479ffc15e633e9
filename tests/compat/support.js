import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as classic from '../../js/dist/classic.js';
import * as vectors from '../../js/dist/data/vectors/es.js';
import * as textlogit from '../../js/dist/index.js';
import * as predict from '../../js/dist/predict.js';
import * as sentiment from '../../js/dist/sentiment.js';
import { serve } from '../support/browser.js';
import { emptyProject, pack, root, run, writeExamples } from '../support/project.js';
import { exercise } from './app/exercise.js';

/** What the checkout's own build gives. WebAssembly is deterministic, so all must equal it. */
export const expected = await exercise(predict, sentiment, () => [textlogit, classic, vectors]);
const { stems, ...predictions } = JSON.parse(expected);
assert.deepEqual(stems, ['run', 'happili', ':)']);
assert.deepEqual(
  Object.values(predictions).map(({ label }) => label),
  ['factura', 'billing', 'negative', 'negative', 'positive'],
);

/** A copy of app/ outside the checkout, with the tarball and, if asked, this folder's packages. */
export async function installApp({ withTools }) {
  const project = emptyProject();
  cpSync(new URL('app', import.meta.url), project, { recursive: true });
  for (const file of withTools ? ['package.json', 'package-lock.json'] : []) {
    cpSync(new URL(file, import.meta.url), join(project, file));
  }
  await run(project, ['npm', 'install', '--prefer-offline', await pack()]);
  return project;
}

/** Builds with Vite the titled examples of docs/compatibility.md, and a page that runs `main`. */
export async function serveRecipe(project, name, main) {
  const folder = join(project, name);
  mkdirSync(folder);
  for (const page of ['compatibility', 'examples']) writeExamples(`docs/${page}.md`, folder);
  writeFileSync(join(folder, 'page.jsx'), main);
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="./page.jsx"></script>');
  await run(folder, [join(root, 'node_modules/.bin/vite'), 'build']);
  return serve(join(folder, 'dist'));
}

/** The text of a page's <output>. It fails if the page throws or fetches anything but scripts. */
export async function outputOf(browser, url) {
  const page = await browser.newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const thrown = new Promise((_, reject) => {
    // Firefox reports a policy's refusal as an error even when it is caught.
    page.on('pageerror', (error) => error.message.includes('blocked WebAssembly') || reject(error));
  });
  try {
    await Promise.race([
      thrown,
      page.goto(url).then(() => page.waitForSelector('output:not(:empty)')),
    ]);
    const isScript = (address) => /\.m?js$|^\/@vite|^\/favicon/.test(new URL(address).pathname);
    assert.deepEqual(
      requests.filter((address) => address !== requests[0] && !isScript(address)),
      [],
    );
    return await page.$eval('output', (output) => output.value);
  } finally {
    await page.close();
  }
}

/** The ways to load the package with no bundler. */
export async function testUnbundled(t, browser, project) {
  const open = async (query, headers) =>
    outputOf(browser, `${await serve(project, headers)}/unbundled.html${query}`);
  const cdn = await serve(project, { 'Access-Control-Allow-Origin': '*' });
  const policy = (sources) => ({
    'Content-Security-Policy': `default-src 'none'; img-src 'self'; script-src ${sources}`,
  });

  await t.test('a module script from another origin', async () => {
    assert.equal(await open(`?from=${cdn}`), expected);
  });
  await t.test('a module worker', async () => {
    assert.equal(await open('?worker'), expected);
  });
  await t.test("script-src 'self' 'wasm-unsafe-eval'", async () => {
    assert.equal(await open('', policy("'self' 'wasm-unsafe-eval'")), expected);
  });
  await t.test('a policy that forbids WebAssembly is named', async () => {
    assert.match(await open('', policy("'self'")), /^WASM_UNAVAILABLE: .*wasm-unsafe-eval/);
  });
}

export async function testNode(t, node, project) {
  const prints =
    (...args) =>
    async () =>
      assert.equal(await run(project, [node, ...args]), `${expected}\n`);
  await t.test('import', prints('print.js'));
  await t.test('require', prints('print.cjs'));
}
