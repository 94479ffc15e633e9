// YAML, and Rasa's training data in it.
import { isRecord } from '../../common/checks.js';
import { TextlogitError } from '../../common/errors.js';
import { readWhole } from '../bytes/text.js';
import { cellText, isFilled } from '../cells.js';
import type { Reader } from '../types.js';
import { count } from '../wording.js';
import { readDocument } from './document.js';

/** `[Berlin](city)`, `[Berlin]{"entity": "city"}`, or the same with a list of entities. */
const ENTITY_MARK = /\[([^[\]]+)\](?:\([^()]+\)|\{[^{}]+\}|\[\s*\{[^[\]]+\])/g;

/** Parsing takes up to a hundred bytes a character. */
const MAX_LENGTH = 20_000_000;

export function isRasa(head: string): boolean {
  return /^nlu:[ \t\r]*\n/m.test(head);
}

export async function readYaml(blocks: AsyncIterable<string>): Promise<Reader> {
  const document = await parse(await readWhole(blocks, MAX_LENGTH));
  const notices: string[] = [];
  const entries = isRecord(document) ? document.nlu : undefined;
  const rows = Array.isArray(entries) ? rasaIntents(entries, notices) : document;
  return { ...readDocument(rows, notices), format: 'yaml' };
}

async function parse(text: string): Promise<unknown> {
  const yaml = await import('yaml');
  try {
    // In this schema every value is text, so that "007" and "no" stay what they are.
    const document: unknown = yaml.parse(text, { schema: 'failsafe', logLevel: 'error' });
    // An alias may lead in a circle, which this refuses.
    JSON.stringify(document);
    return document;
  } catch (cause) {
    const [fault = ''] = (cause as Error).message.split(/:?\n/);
    throw new TextlogitError('BAD_FILE', `The file is not valid YAML: ${fault}.`, { cause });
  }
}

function rasaIntents(entries: unknown[], notices: string[]): object[] {
  const intents = entries.filter(isRecord).filter((entry) => 'intent' in entry);
  const others = count(entries.length - intents.length, 'item');
  if (intents.length < entries.length)
    notices.push(`Left out ${others} under "nlu" with no intent, such as synonyms and lookups.`);
  return intents.map(({ intent, examples }) => ({
    intent,
    examples: rasaTexts(examples).map((text) => text.replace(ENTITY_MARK, '$1').trim()),
  }));
}

/** Examples are one block with a dash before each line, or a list. */
function rasaTexts(examples: unknown): string[] {
  if (Array.isArray(examples))
    return examples.map((example) => cellText(isRecord(example) ? example.text : example));
  const lines = cellText(examples).split('\n');
  return lines.filter(isFilled).map((line) => line.replace(/^\s*-/, ''));
}
