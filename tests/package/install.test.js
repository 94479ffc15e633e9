import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  emptyProject,
  freshClone,
  onPath,
  pack,
  run,
  start,
  temporaryFolder,
} from '../support/project.js';

/** An environment with Node, git and what git's scripts call: no compiler, CMake or conda. */
const nodeAlone = { PATH: temporaryFolder(), XDG_CACHE_HOME: temporaryFolder() };
for (const program of ['node', 'npm', 'git', 'sh', 'basename', 'sed', 'uname']) {
  symlinkSync(onPath(program), join(nodeAlone.PATH, program));
}

async function assertWorksFrom(source) {
  const project = emptyProject();
  await run(project, ['npm', 'install', '--prefer-offline', '--allow-git=root', source], nodeAlone);
  writeFileSync(
    join(project, 'main.js'),
    `import { train } from 'textlogit';
     import { loadSentiment } from 'textlogit/sentiment';
     const model = await train([
       { text: 'my card was declined', label: 'billing' },
       { text: 'the app crashes', label: 'bug' },
     ]);
     const sentiment = await loadSentiment();
     console.log(model.predict('card declined').label, sentiment.predict('I love it').label);`,
  );
  assert.equal(await run(project, ['node', 'main.js'], nodeAlone), 'billing positive\n');
  assert.match(await run(project, ['node_modules/.bin/textlogit', '--help'], nodeAlone), /train/);
}

test('the tarball installs with Node alone, then trains and predicts', async () => {
  await assertWorksFrom(await pack());
});

test('a git URL installs with Node alone, then trains and predicts', async () => {
  await assertWorksFrom(`git+${pathToFileURL(await freshClone())}`);
});

test('npm start serves the page from a fresh clone with Node alone', async (t) => {
  const url = await start(
    t,
    await freshClone(),
    ['npm', 'start'],
    /http:\/\/localhost:\d+\//,
    nodeAlone,
  );
  assert.match(await (await fetch(url)).text(), /<title>.*textlogit/i);
});
