import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bundleSize } from '../support/bundle-size.js';
import { emptyProject, pack, root, run } from '../support/project.js';

const tarball = await pack();
const project = emptyProject();
await run(project, ['npm', 'install', '--prefer-offline', tarball]);

const tableLanguages = readdirSync(join(root, 'js/prebuilt/vectors')).flatMap(
  (file) => /^(.*)\.table$/.exec(file)?.[1] ?? [],
);

for (const [entry, limit] of [
  ['textlogit', 215_000],
  ['textlogit/predict', 115_000],
  ['textlogit/sentiment', 230_000],
  ['textlogit/sentiment/multilingual', 750_000],
]) {
  test(`${entry} bundles to at most ${limit} bytes, gzipped`, (t) => {
    const { bytes } = bundleSize(entry, project);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= limit, `${bytes} bytes`);
  });
}

for (const entry of [
  'textlogit',
  'textlogit/predict',
  'textlogit/sentiment',
  'textlogit/sentiment/multilingual',
  'textlogit/classic',
]) {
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

test('the sentiment model stands once, for all three builds', () => {
  const start = readFileSync(join(root, 'js/prebuilt/sentiment.model')).toString('base64', 0, 300);
  const dist = join(project, 'node_modules/textlogit/js/dist');
  const holders = readdirSync(dist, { recursive: true }).filter(
    (file) => file.endsWith('.js') && readFileSync(join(dist, file), 'utf8').includes(start),
  );
  assert.deepEqual(holders, ['data/sentiment.js']);
});

for (const code of tableLanguages) {
  test(`the word vectors of ${code} stand once, alone and within their size`, () => {
    const { bytes, files } = bundleSize(`textlogit/vectors/${code}`, project, '{ default }');
    assert.ok(bytes > 400_000 && bytes <= (code === 'en' ? 1_000_000 : 500_000), `${bytes} bytes`);
    assert.deepEqual(files, [`node_modules/textlogit/js/dist/data/vectors/${code}.js`, '<stdin>']);
    assert.ok(statSync(join(project, files[0].replace('/data/', '/cjs/data/'))).size < 1000);
  });
}

test('the tarball is under 12 MB', () => {
  assert.ok(statSync(tarball).size < 12e6);
});

test('the types give a score to sentiment models, and offer one on others', async () => {
  writeFileSync(
    join(project, 'main.ts'),
    `import { train } from 'textlogit';
     import { load, type SentimentModel } from 'textlogit/predict';
     import { loadSentiment } from 'textlogit/sentiment';
     const base = await loadSentiment();
     const continued = await train([{ text: 'slaps', label: 'positive' }], { base });
     const loaded = await load<SentimentModel>(continued.save());
     export const scores: number[] = [base, continued, loaded].map((m) => m.predict('').score);
     const widened = await train([{ text: 'buy now', label: 'spam' }], { base });
     // @ts-expect-error: with another label, it may be undefined.
     export const score: number = widened.predict('').score;`,
  );
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'esnext,dom'];
  await run(project, [join(root, 'node_modules/.bin/tsc'), ...options, 'main.ts']);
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
