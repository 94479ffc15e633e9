// Reads the model-labelled files in supplement/. Each is a list of sections, headed `[name]`.
import { readdirSync, readFileSync } from 'node:fs';
import { pick, type Random } from './random.js';
import { sentiments, type Row } from './row.js';

export type Sections = ReadonlyMap<string, readonly string[]>;

const folder = new URL('supplement/', import.meta.url);

function readSections(file: string, separator: RegExp): Sections {
  const sections = readFileSync(new URL(file, folder), 'utf8').split(/^\[/m).slice(1);
  return new Map(
    sections.map((section) => {
      const [name = '', body = ''] = section.split(']\n');
      return [name, body.trim().split(separator)];
    }),
  );
}

const readLines = (file: string) => readSections(file, /\n/);
export const readLists = (file: string) => readSections(file, /, /);

export const words = readLists('words.txt');
const emoji = readLists('emoji.txt');
export const emojiLists = [...emoji].map(([label, list]) => [`${label} emoji`, list] as const);
const fillers: Sections = new Map([...readLists('fillers.txt'), ...words, ...emojiLists]);

export function fillersOf(name: string): readonly string[] {
  const items = fillers.get(name);
  if (!items) throw new Error(`The supplement has no list [${name}].`);
  return items;
}

/** Bad words, such as "terribly", that only strengthen the next. */
export const intensifiers = fillersOf('harshly').filter((word) => word.endsWith('ly'));

function labelled(sections: Sections): Row[] {
  return sentiments.flatMap((label) => sections.get(label)?.map((text) => ({ text, label })) ?? []);
}

/** The written sentences of each file in a folder. */
export function sentenceSets(
  name: 'sentences' | 'domains' | 'hard-kinds' | 'foreign-sentences',
): Map<string, Row[]> {
  const files = readdirSync(new URL(name, folder)).sort();
  return new Map(
    files.map((file) => [file.replace('.txt', ''), labelled(readLines(`${name}/${file}`))]),
  );
}

export const phraseRows = () => labelled(readLists('phrases.txt'));
export const emojiRows = () => labelled(emoji);

/** Replaces each `{name}` by a random filler from the list of that name. */
export function fill(template: string, random: Random): string {
  return template.replace(/\{(.+?)\}/g, (_, name: string) =>
    fill(pick(fillersOf(name), random).replace(/^_/, ' '), random),
  );
}

/** `count` random fillings of each template. */
export function templateRows(count: number, random: Random): Row[] {
  return labelled(readLines('templates.txt')).flatMap(({ text, label }) =>
    Array.from({ length: count }, () => ({ text: fill(text, random), label })),
  );
}
