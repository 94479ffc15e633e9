// A user's project: a folder outside the checkout, with the package installed in it.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The environment without what `npm run` and `node --test` add, and with telemetry off. */
const environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST_CONTEXT)/.test(name)),
  ),
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
};

const temporaryFolders = [];
process.once('exit', () => {
  for (const folder of temporaryFolders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that is removed when the process ends. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'textlogit-')));
  temporaryFolders.push(folder);
  return folder;
}

export function emptyProject() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

/** Resolves to what a command prints, and rejects with all its output if it fails. */
export async function run(cwd, [program, ...args], env) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: { ...environment, ...env } }))
      .stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Starts a server for the length of a test, and resolves to the match of a pattern in its output. */
export function start(t, cwd, [program, ...args], pattern, env) {
  const child = spawn(program, args, { cwd, env: { ...environment, ...env }, detached: true });
  const closed = once(child, 'close');
  t.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await closed;
  });
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      const match = pattern.exec(stripVTControlCharacters((output += chunk)));
      if (match) resolve(match[0]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    closed.then(() => reject(new Error(`${program} ended:\n${output}`)), reject);
  });
}

/** Packs js/dist as it stands, and resolves to the tarball's path. */
export async function pack() {
  const folder = temporaryFolder();
  const output = await run(root, ['npm', 'pack', '--ignore-scripts', '--pack-destination', folder]);
  return join(folder, output.trim().split('\n').at(-1));
}

/** A repository that holds the working tree, less what git ignores. */
export async function freshClone() {
  const folder = temporaryFolder();
  const files = await run(root, [
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  for (const file of files.split('\0').filter((path) => path && existsSync(join(root, path)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const git = (...args) =>
    run(folder, ['git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args]);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--message', 'Snapshot');
  return folder;
}

/** Writes each example of a page that has a title, as the file of that name. */
export function writeExamples(page, folder) {
  const text = readFileSync(join(root, page), 'utf8');
  for (const [, file, code] of text.matchAll(/^```\w+ title="(.*?)"\n(.*?)^```/gms)) {
    writeFileSync(join(folder, file), code);
  }
}

export function onPath(program) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  return paths.find(existsSync) ?? assert.fail(`There is no ${program} on PATH.`);
}
