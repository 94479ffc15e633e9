import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('../../js/dist/cli/main.js', import.meta.url));

/** A scratch folder with some files, in which to run the command line. It ends with the test. */
export function workspace(context, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'textlogit-'));
  context.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const argv = (command) => [main, ...command.split(' ').filter(Boolean)];
  const run = (command, input = '', nodeFlags = []) =>
    spawnSync(process.execPath, [...nodeFlags, ...argv(command)], {
      cwd,
      // A number is an open file, as the shell's `<` gives.
      ...(typeof input === 'number' ? { stdio: [input, 'pipe', 'pipe'] } : { input }),
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
  return {
    run,
    /** The output of a command that must succeed. */
    output(command, input) {
      const { status, stdout, stderr } = run(command, input);
      assert.equal(status, 0, stderr);
      return stdout;
    },
    start(command, nodeFlags = []) {
      const child = spawn(process.execPath, [...nodeFlags, ...argv(command)], { cwd });
      // The command may end before it has read everything.
      child.stdin.on('error', () => {});
      context.after(() => child.kill());
      return child;
    },
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name)),
    list: () => readdirSync(cwd).sort(),
  };
}

export const parseJsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
