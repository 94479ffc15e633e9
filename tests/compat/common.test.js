// The part of the matrix that needs only Chromium and the project's own tools.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchChromium, serve } from '../support/browser.js';
import { root, run, start } from '../support/project.js';
import { expected, installApp, outputOf, testNode, testUnbundled } from './support.js';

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
