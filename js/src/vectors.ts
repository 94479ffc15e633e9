// Chooses and loads word vectors while a program runs. No table is read until it is asked for.
import { isIterable, refuse } from './common/checks.js';
import { tables } from './embedded/tables.js';
import { guessLanguages } from './train/languages.js';
import type { WordVectors } from './types.js';

export type { WordVectors } from './types.js';

/** The codes of the languages that have word vectors. */
export const languages: readonly string[] = Object.freeze(Object.keys(tables));

/** Those of `languages` in which the texts are written, the commonest first. There may be none. */
export function detectLanguages(texts: Iterable<string>): string[] {
  const all: unknown[] | undefined =
    typeof texts !== 'string' && isIterable(texts) ? Array.from(texts) : undefined;
  if (!all?.every((text) => typeof text === 'string')) {
    refuse('BAD_ARGUMENT', 'the texts', 'an array or another iterable of strings', texts);
  }
  return guessLanguages(all, tables);
}

/** The word vectors of these languages, for the option `vectors`. */
export async function loadVectors(codes: readonly string[]): Promise<WordVectors[]> {
  if (!Array.isArray(codes)) refuse('BAD_ARGUMENT', 'the languages', 'an array of codes', codes);
  const chosen = Array.from(
    codes,
    (code: string) =>
      (languages.includes(code) ? tables[code] : undefined) ??
      refuse('BAD_ARGUMENT', 'each language', `one of ${languages.join(', ')}`, code),
  );
  return Promise.all(chosen.map(async (table) => (await table.load()).default));
}
