// The part of the matrix that needs only Chromium and the project's own tools.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { transformSync } from 'esbuild';
import { launchChromium, serve } from '../support/browser.js';
import { root, run, start } from '../support/project.js';
import { expected, installApp, outputOf, serveRecipe, testNode, testUnbundled } from './support.js';

const project = await installApp({ withTools: false });
const browser = await launchChromium();
after(() => browser.close());
const tool = (name) => join(root, 'node_modules/.bin', name);

test(`Node ${process.version}`, (t) => testNode(t, process.execPath, project));

test('require, where it cannot load ES modules', async () => {
  const flags = process.features.require_module ? ['--no-experimental-require-module'] : [];
  assert.equal(await run(project, [process.execPath, ...flags, 'print.cjs']), `${expected}\n`);
});

test('a runtime without WebAssembly gets an error that says so', async () => {
  const output = await run(project, [process.execPath, '--jitless', 'print.js']);
  assert.match(output, /^WASM_UNAVAILABLE: .*needs WebAssembly/);
});

test('the library uses no syntax or method that the oldest browsers lack', async () => {
  const dist = join(project, 'node_modules/textlogit/js/dist');
  // These browsers have \p{…}. esbuild marks it as missing since their Unicode is older.
  const supported = { 'regexp-unicode-property-escapes': true };
  for (const file of readdirSync(dist).filter((name) => name.endsWith('.js'))) {
    const written = (target) =>
      transformSync(readFileSync(join(dist, file)), { target, supported }).code;
    assert.ok(written(['chrome95', 'firefox113', 'safari16.4']) === written('esnext'), file);
  }
  const output = await run(project, [process.execPath, '--require=./oldest.cjs', 'print.js']);
  assert.equal(output, `${expected}\n`);
});

test('Node, with the globals of its codecs hidden', async () => {
  const output = await run(project, [process.execPath, '--require=./no-codecs.cjs', 'print.cjs']);
  assert.equal(output, `${expected}\n`);
});

test('the recipe for a Web Worker', async () => {
  const main = `import { classifier } from './classifier.js';
    await classifier.train([
      { text: 'my card was declined', label: 'billing' },
      { text: 'the app crashes', label: 'bug' },
    ]);
    document.body.innerHTML = '<output></output>';
    document.querySelector('output').value = (await classifier.predict('it crashes')).label;`;
  cpSync(join(root, 'node_modules/comlink'), join(project, 'node_modules/comlink'), {
    recursive: true,
  });
  assert.equal(await outputOf(browser, await serveRecipe(project, 'worker', main)), 'bug');
});

test('the app that learns from corrections has them after a reload', async () => {
  const main = `import { correct, labelOf } from './learner.js';
    const texts = ['what a lovely surprise', 'this is awful', 'I love it'];
    if (sessionStorage.hasLearnt) {
      document.body.innerHTML = '<output></output>';
      document.querySelector('output').value = texts.map(labelOf).join();
    } else {
      await Promise.all([correct(texts[0], 'negative'), correct(texts[1], 'neutral')]);
      sessionStorage.hasLearnt = true;
      location.reload();
    }`;
  cpSync(join(root, 'node_modules/idb-keyval'), join(project, 'node_modules/idb-keyval'), {
    recursive: true,
  });
  const url = await serveRecipe(project, 'learner', main);
  assert.equal(await outputOf(browser, url), 'negative,neutral,positive');
});

test(`Chromium ${browser.version()}`, (t) => testUnbundled(t, browser, project));

test("Vite's dev server", async (t) => {
  const url = await start(t, project, [tool('vite')], /http:\/\/localhost:\d+\//);
  assert.equal(await outputOf(browser, url), expected);
});

test("Vite's build", async () => {
  await run(project, [tool('vite'), 'build', '--outDir', 'vite']);
  assert.equal(await outputOf(browser, await serve(join(project, 'vite'))), expected);
});

test('esbuild, for browsers', async () => {
  await run(project, [tool('esbuild'), 'page.js', '--bundle', '--minify', '--outdir=esbuild']);
  cpSync(join(project, 'index.html'), join(project, 'esbuild/index.html'));
  assert.equal(await outputOf(browser, await serve(join(project, 'esbuild'))), expected);
});

test('esbuild, for Node', async () => {
  await run(project, [
    tool('esbuild'),
    'print.js',
    '--bundle',
    '--platform=node',
    '--outfile=out.cjs',
  ]);
  assert.equal(await run(project, [process.execPath, 'out.cjs']), `${expected}\n`);
});
