// What the build scripts share. npm runs them from the repository's root.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export type Command = readonly [program: string, ...args: string[]];

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a command in view, and ends the script if it fails. */
export function run([program, ...args]: Command): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit' });
  if (status !== 0) fail(`Failed: ${[program, ...args].join(' ')}\n${error?.message ?? ''}`);
}

/** What a command prints, or undefined if it is missing or fails. */
export function attempt([program, ...args]: Command): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/** The sorted paths under a folder that match a pattern. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => join(folder, path).replaceAll('\\', '/'))
    .filter((path) => pattern.test(path))
    .sort();
}
