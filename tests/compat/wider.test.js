// The rest of the matrix, with the tools in this folder's package.json.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { launchChromium, serve } from '../support/browser.js';
import { onPath, run, start } from '../support/project.js';
import { expected, installApp, outputOf, testNode, testUnbundled } from './support.js';

const project = await installApp({ withTools: true });
const require = createRequire(join(project, 'package.json'));
const versionOf = (name) => require(`./node_modules/${name}/package.json`).version;
const tool = (name) => join(project, 'node_modules/.bin', name);
const chromium = await launchChromium();
after(() => chromium.close());

test('other versions of Node', async (t) => {
  assert.ok(process.env.OTHER_NODES, 'Run this file through `npm run test:compat`.');
  for (const node of process.env.OTHER_NODES.split(delimiter)) {
    await t.test((await run(project, [node, '--version'])).trim(), (t) =>
      testNode(t, node, project),
    );
  }
});

test(`Deno ${versionOf('deno')}, with no permissions`, async () => {
  assert.equal(await run(project, [tool('deno'), 'run', 'print.js']), `${expected}\n`);
});

test(`Bun ${versionOf('bun')}`, (t) => testNode(t, tool('bun'), project));

test(`workerd ${versionOf('workerd')}`, async (t) => {
  // As Wrangler does: bundle with its conditions, and keep the .wasm as a module of its own.
  await build({
    absWorkingDir: project,
    entryPoints: ['worker.js'],
    outdir: 'workerd',
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
  });
  writeFileSync(
    join(project, 'workerd/config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (
       services = [(name = "main", worker = (
         modules = [
           (name = "worker.js", esModule = embed "worker.js"),
           (name = "textlogit.wasm", wasm = embed "textlogit.wasm"),
           (name = "textlogit.predict.wasm", wasm = embed "textlogit.predict.wasm"),
         ],
         compatibilityDate = "2025-01-01",
       ))],
       sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
     );`,
  );
  const command = [tool('workerd'), 'serve', 'workerd/config.capnp', '--control-fd=1'];
  const port = await start(t, project, command, /(?<="port":)\d+/);
  for (const request of ['first', 'second']) {
    assert.equal(await (await fetch(`http://127.0.0.1:${port}`)).text(), expected, request);
  }
});

test(`webpack ${versionOf('webpack')}`, async () => {
  const output = ['--output-path', 'webpack', '--output-filename', 'page.js'];
  await run(project, [tool('webpack'), './page.js', '--mode', 'production', ...output]);
  cpSync(join(project, 'index.html'), join(project, 'webpack/index.html'));
  assert.equal(await outputOf(chromium, await serve(join(project, 'webpack'))), expected);
});

test(`Next.js ${versionOf('next')}`, async (t) => {
  await run(project, [tool('next'), 'build']);
  const command = [tool('next'), 'start', '--hostname', '127.0.0.1', '--port', '0'];
  const url = await start(t, project, command, /http:\/\/127\.0\.0\.1:\d+(?=\s)/);
  await t.test('a client component', async () => {
    assert.equal(await outputOf(chromium, url), expected);
  });
  await t.test('a route handler', async () => {
    assert.equal(await (await fetch(`${url}/api`)).text(), expected);
  });
});

test('Firefox', async (t) => {
  const executablePath = process.env.FIREFOX ?? onPath('firefox-esr');
  const firefox = await require('puppeteer-core').launch({ browser: 'firefox', executablePath });
  t.after(() => firefox.close());
  t.diagnostic(await firefox.version());
  await testUnbundled(t, firefox, project);
});
