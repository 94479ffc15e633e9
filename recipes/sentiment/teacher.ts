// Asks the Python scripts, and keeps their answers outside the checkout.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Sentiment } from 'textlogit';
import type { Row } from './row.js';

/** A word of ordinary strength, such as "good", has a polarity of about 1 or −1. */
export type Polarities = Record<string, number>;
export type Logits = Record<Sentiment, number>;
export type TaughtWord = readonly [word: string, share: number, polarity: number];

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'textlogit/sentiment');

function ask(name: string, question: object): unknown {
  const script = fileURLToPath(new URL(name, import.meta.url));
  const input = JSON.stringify(question);
  const code = [script, join(script, '../network.py')].map((path) => readFileSync(path)).join();
  const digest = createHash('sha256').update(code).update(input).digest('hex');
  const file = join(cache, `${digest}.json`);
  if (!existsSync(file)) {
    const env = { PYTHONPATH: join(script, '../../vectors'), ...process.env };
    const python = process.env.PYTHON ?? 'python3';
    mkdirSync(cache, { recursive: true });
    writeFileSync(file, execFileSync(python, [script], { input, env, maxBuffer: Infinity }));
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** For each language of `known`, its common words, the commonest first. */
export const teachWords = (known: Record<string, Polarities>) =>
  ask('polarities.py', known) as Record<string, TaughtWord[]>;

/** Looks up the logits of any of `texts`, as learnt from a lesson for each source. */
export function classify(
  lessons: readonly (readonly Row[])[],
  texts: readonly string[],
): (text: string) => Logits {
  const answers = ask('classifier.py', { lessons, texts }) as Logits[];
  const byText = new Map(texts.map((text, i) => [text, answers[i]]));
  return (text) => byText.get(text) ?? assert.fail(`The teacher was not asked about "${text}".`);
}
