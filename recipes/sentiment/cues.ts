import { readLists, type Sections } from './supplement.js';

export const englishCues = readLists('cues.txt');

const kinds = ['negation', 'postNegation', 'contrast', 'wishes', 'scopeEnds'] as const;

/** The options that open and end scopes, from the sections of those names in all the files. */
export function cuesOf(files: readonly Sections[]): Record<string, string[]> {
  return Object.fromEntries(
    kinds.map((kind) => [kind, [...new Set(files.flatMap((file) => file.get(kind) ?? []))]]),
  );
}
