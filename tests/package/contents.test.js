import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bundleSize } from '../support/bundle-size.js';
import { emptyProject, pack, root, run } from '../support/project.js';

const tarball = await pack();
const project = emptyProject();
await run(project, ['npm', 'install', '--prefer-offline', tarball]);

for (const [entry, limit] of [
  ['textlogit', 185_000],
  ['textlogit/sentiment', 500_000],
]) {
  test(`${entry} bundles to at most ${limit} bytes, gzipped`, (t) => {
    const { bytes } = bundleSize(entry, project);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= limit, `${bytes} bytes`);
  });
}

for (const entry of ['textlogit', 'textlogit/sentiment', 'textlogit/classic']) {
  test(`${entry} pulls in no other package`, () => {
    const others = bundleSize(entry, project).files.filter(
      (file) => !file.startsWith('node_modules/textlogit/'),
    );
    assert.deepEqual(others, ['<stdin>']);
  });
}

test('the package carries its licence and credits, and no sources', () => {
  const list = (folder) => readdirSync(join(project, 'node_modules/textlogit', folder)).sort();
  assert.deepEqual(list('.'), ['CREDITS.md', 'LICENSE', 'README.md', 'js', 'package.json']);
  assert.deepEqual(list('js'), ['dist']);
});

test('publint finds nothing', async () => {
  assert.match(
    await run(root, ['node_modules/.bin/publint', 'run', tarball, '--strict']),
    /All good/,
  );
});

test('the types resolve under every module resolution', async () => {
  const output = await run(root, ['node_modules/.bin/attw', tarball, '--no-definitely-typed']);
  assert.match(output, /No problems found/);
});
