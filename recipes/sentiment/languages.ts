// Reads the model-labelled files in supplement/languages.
import { readdirSync } from 'node:fs';
import { readLists, type Sections } from './supplement.js';

export interface Language {
  code: string;
  /** Its sections, with each `{name}` replaced by each item of the section of that name. */
  lists: Sections;
  /** What stands between its words. */
  space: string;
}

const unspaced = ['ja', 'zh'];

function expand(item: string, sections: Sections): string[] {
  const [slot, name = ''] = /\{(.+?)\}/.exec(item) ?? [];
  if (slot === undefined) return [item.replaceAll('_', '')];
  const parts = sections.get(name);
  if (!parts) throw new Error(`There is no list [${name}] for "${item}".`);
  return parts.flatMap((part) => expand(item.replace(slot, part), sections));
}

export const languages: readonly Language[] = readdirSync(
  new URL('supplement/languages', import.meta.url),
)
  .sort()
  .map((file) => {
    const code = file.replace('.txt', '');
    const sections = readLists(`languages/${file}`);
    const lists = new Map(
      [...sections].map(([name, items]) => [name, items.flatMap((it) => expand(it, sections))]),
    );
    return { code, lists, space: unspaced.includes(code) ? '' : ' ' };
  });

export const listOf = ({ lists }: Language, name: string) => lists.get(name) ?? [];
