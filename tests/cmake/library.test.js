// The C++ library, built and used as docs/cpp.md says.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from 'textlogit';
import { root, run, temporaryFolder, writeExamples } from '../support/project.js';

const cmake = (folder, ...args) => run(folder, ['cmake', ...args]);

test('it installs with no GoogleTest, and a project outside the tree finds it', async () => {
  const [prefix, project] = [temporaryFolder(), temporaryFolder()];
  await cmake(root, '-B', 'build/library', '-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON');
  await cmake(root, '--build', 'build/library', '--parallel', availableParallelism());
  await cmake(root, '--install', 'build/library', '--prefix', prefix);
  assert.deepEqual(readdirSync(join(prefix, 'include')), ['textlogit.hpp']);

  writeExamples('docs/cpp.md', project);
  await cmake(project, '-B', 'build', `-DCMAKE_PREFIX_PATH=${prefix}`);
  await cmake(project, '--build', 'build');
  assert.equal(await run(project, ['build/route']), 'billing\nBAD_OPTION\n');
  const model = await load(readFileSync(join(project, 'tickets.model')));
  assert.equal(model.predict('it crashed').label, 'bug');
});

test('an include that points the wrong way fails the build', async () => {
  const copy = temporaryFolder();
  for (const name of ['CMakeLists.txt', 'package.json', 'src']) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  await cmake(copy, '-B', 'build');
  // Only higher layers compile this header.
  const header = join(copy, 'src/common/steps.hpp');
  const original = readFileSync(header);
  const build = () => cmake(copy, '--build', 'build', '--target', 'textlogit_common');
  await build();
  for (const path of ['"text/utf8.hpp"', '<text/utf8.hpp>', '"../text/utf8.hpp"']) {
    appendFileSync(header, `#include ${path}\n`);
    await assert.rejects(build, /steps\.hpp.*may include only/s);
    writeFileSync(header, original);
  }
});
