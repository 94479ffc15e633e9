// Asks polarities.py, and keeps its answers outside the checkout.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A word of ordinary strength, such as "good", has a polarity of about 1 or −1. */
export type Polarities = Record<string, number>;
export type TaughtWord = readonly [word: string, share: number, polarity: number];

const script = fileURLToPath(new URL('polarities.py', import.meta.url));
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'textlogit/sentiment');

/** For each language of `known`, its common words, the commonest first. */
export function teach(
  encoder: 'english' | 'multilingual',
  known: Record<string, Polarities>,
): Record<string, TaughtWord[]> {
  const input = JSON.stringify({ encoder, known });
  const file = join(cache, `${createHash('sha256').update(input).digest('hex')}.json`);
  if (!existsSync(file)) {
    const env = { PYTHONPATH: join(script, '../../vectors'), ...process.env };
    const python = process.env.PYTHON ?? 'python3';
    mkdirSync(cache, { recursive: true });
    writeFileSync(file, execFileSync(python, [script], { input, env, maxBuffer: Infinity }));
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Record<string, TaughtWord[]>;
}
