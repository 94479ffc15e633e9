// Checks all C++ with clang-format and clang-tidy; with --format, rewrites its layout instead.
import { execFile } from 'node:child_process';
import { parseArgs, promisify } from 'node:util';
import { attempt, type Command, fail, filesIn, run } from './shell.js';
import { configureNative, configureWasm, install, jobs } from './toolchain.js';

const files = ['src', 'recipes', 'tests/cpp', 'tests/fuzz'].flatMap((root) =>
  filesIn(root, /\.[ch]pp$/),
);

/** A clang-tidy command for each source. The bindings are read as Emscripten reads them. */
function tidyCommands(): Command[] {
  configureNative('build/native');
  const cache = attempt(configureWasm('build/wasm')(['em-config', 'CACHE']))?.trim();
  if (!cache) fail("Could not find Emscripten's headers.");
  const native: Command = ['clang-tidy', '-p', 'build/native'];
  const wasm: Command = [
    `${install('clang-tools')}/bin/clang-tidy`,
    '-p',
    'build/wasm',
    '--extra-arg=--target=wasm32-unknown-emscripten',
    `--extra-arg=--sysroot=${cache}/sysroot`,
    '--extra-arg=-iwithsysroot/include/compat',
  ];
  return files
    .filter((file) => file.endsWith('.cpp'))
    .map((file) => [...(file.startsWith('src/wasm/') ? wasm : native), '--quiet', file]);
}

async function tidy(queue: Command[]): Promise<void> {
  for (let command = queue.pop(); command; command = queue.pop()) {
    const [program, ...args] = command;
    await promisify(execFile)(program, args).catch((error: Error & { stdout: string }) => {
      console.error(error.stdout || error.message);
      process.exitCode = 1;
    });
  }
}

if (parseArgs({ options: { format: { type: 'boolean' } } }).values.format) {
  run(['clang-format', '-i', ...files]);
} else {
  run(['clang-format', '--dry-run', '--Werror', ...files]);
  const queue = tidyCommands();
  await Promise.all(Array.from({ length: Number(jobs) }, () => tidy(queue)));
  if (process.exitCode) fail('clang-tidy found problems.');
}
