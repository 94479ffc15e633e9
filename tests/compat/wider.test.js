// The rest of the matrix, with the tools in this folder's package.json.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { launchChromium, serve } from '../support/browser.js';
import { emptyProject, freshClone, onPath, root, run, start } from '../support/project.js';
import { expected, installApp, outputOf, serveRecipe, testNode, testUnbundled } from './support.js';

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

test(`npm ${versionOf('npm')} installs as the README says, and again from the lock file`, async () => {
  const readme = readFileSync(join(root, 'README.md'), 'utf8');
  const [lines] = /(?<=```sh\n)[^`]*npm install[^`]*/.exec(readme);
  const script = lines.replace(/git\+\S+/, `git+${pathToFileURL(await freshClone())}`);
  const newestNode = dirname(process.env.OTHER_NODES.split(delimiter).at(-1));
  const PATH = [dirname(tool('npm')), newestNode, process.env.PATH].join(delimiter);
  const app = emptyProject();
  cpSync(new URL('app', import.meta.url), app, { recursive: true });
  const output = await run(app, ['sh', '-ec', `npm --version\n${script}\nnpm ci`], { PATH });
  assert.ok(output.startsWith(versionOf('npm')), output);
  assert.equal(await run(app, [process.execPath, 'print.js']), `${expected}\n`);
});

test(`Jest ${versionOf('jest')}`, async (t) => {
  await build({
    absWorkingDir: project,
    entryPoints: ['exercise.js'],
    outfile: 'exercise.cjs',
    format: 'cjs',
  });
  for (const environment of ['node', 'jsdom']) {
    const options = [`--env=${environment}`, '--testMatch=**/jest.spec.cjs'];
    await t.test(environment, () =>
      run(project, [tool('jest'), ...options], { EXPECTED: expected }),
    );
  }
});

test(`the recipe for React ${versionOf('react')}`, async () => {
  const main = `import { createRoot } from 'react-dom/client';
    import { Mood } from './mood.jsx';
    createRoot(document.body).render(<Mood text="what a lovely day" />);`;
  assert.equal(await outputOf(chromium, await serveRecipe(project, 'react', main)), 'positive');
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
  await t.test('the Edge runtime is told what to use instead', async () => {
    const message = await (await fetch(`${url}/edge`)).text();
    assert.match(message, /^WASM_UNAVAILABLE: The Edge runtime .*runtime = 'nodejs'/);
  });
});

test('Firefox', async (t) => {
  const executablePath = process.env.FIREFOX ?? onPath('firefox-esr');
  const firefox = await require('puppeteer-core').launch({ browser: 'firefox', executablePath });
  t.after(() => firefox.close());
  t.diagnostic(await firefox.version());
  await testUnbundled(t, firefox, project);
});
