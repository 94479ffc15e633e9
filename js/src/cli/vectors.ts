// The flags for word vectors, and the choice of tables.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { list, quote } from '../table/wording.js';
import type { WordVectors } from '../types.js';
import { UsageError } from './errors.js';
import { showNotices } from './terminal.js';
import { parseList } from './values.js';

export interface VectorFlags {
  /** Codes of languages. Undefined leaves the choice to the texts. */
  vectors?: string[] | false;
  fallbackLabel?: string;
}

export function addVectorFlags(command: Command): void {
  const vectors = new Option(
    '--vectors <languages>',
    'the word vectors to use, such as en,es (default: told from the texts)',
  );
  command
    .addOption(vectors.argParser(parseList))
    .option('--fallback-label <label>', 'the label of text that is like no other', parseLabel);
}

function parseLabel(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a label, such as other.');
  return text.trim();
}

export async function detectLanguages(texts: readonly string[]): Promise<string[]> {
  return (await import('../vectors.js')).detectLanguages(texts);
}

export async function loadTables(codes: readonly string[]): Promise<WordVectors[]> {
  if (codes.length === 0) return [];
  const { languages, loadVectors } = await import('../vectors.js');
  const unknown = codes.find((code) => !languages.includes(code.toLowerCase()));
  if (unknown === undefined) return loadVectors(codes.map((code) => code.toLowerCase()));
  throw new UsageError(
    `--vectors: there is no table for ${quote(unknown)}. There are ${languages.join(', ')}.`,
  );
}

/** Says which tables were chosen for the user, and from which row if not from the first. */
export function showLanguages(codes: readonly string[], remedy: string, start?: string): void {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const named = codes.map((code) => `${String(names.of(code))} (${code})`);
  const since = start ? ` from ${start} on` : '';
  showNotices([`Used the word vectors of ${list(named, Infinity)}${since}. ${remedy}`]);
}
