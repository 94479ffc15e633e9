// Checks all C++ with clang-format and clang-tidy; with --format, rewrites its layout instead.
import { execFile } from 'node:child_process';
import { parseArgs, promisify } from 'node:util';
import { fail, filesIn, run } from './shell.js';
import { configureNative, jobs } from './toolchain.js';

const folder = 'build/native';
const files = ['src', 'tests/cpp', 'tests/fuzz'].flatMap((root) => filesIn(root, /\.[ch]pp$/));

async function tidy(queue: string[]): Promise<void> {
  for (let file = queue.pop(); file; file = queue.pop()) {
    await promisify(execFile)('clang-tidy', ['--quiet', '-p', folder, file]).catch(
      (error: Error & { stdout: string }) => {
        console.error(error.stdout || error.message);
        process.exitCode = 1;
      },
    );
  }
}

if (parseArgs({ options: { format: { type: 'boolean' } } }).values.format) {
  run(['clang-format', '-i', ...files]);
} else {
  run(['clang-format', '--dry-run', '--Werror', ...files]);
  configureNative(folder);
  // The bindings need Emscripten's headers, which a native clang-tidy cannot read.
  const queue = files.filter((file) => file.endsWith('.cpp') && !file.startsWith('src/wasm/'));
  await Promise.all(Array.from({ length: Number(jobs) }, () => tidy(queue)));
  if (process.exitCode) fail('clang-tidy found problems.');
}
