// Chatbots' data, in which each label has a list of texts.
import { isRecord } from '../../common/checks.js';
import { cellText, fold } from '../cells.js';
import { nameStrength } from '../guess/names.js';
import { count, list, quote } from '../wording.js';

/** The keys of a group's texts. Its other lists, such as `responses`, are the bot's own words. */
const TEXT_LISTS = [
  ...['examples', 'patterns', 'phrases', 'questions', 'samples', 'sentences'],
  ...['text', 'texts', 'trainingphrases', 'training_phrases', 'utterances'],
];

interface Group {
  label: unknown;
  texts: unknown[];
}

/** One row for each text if the items are groups, and else the items. */
export function ungroup(items: unknown[], notices: string[]): unknown[] {
  const groups = items.flatMap((item) => asGroup(item) ?? []);
  if (groups.length <= items.length / 2) return items;
  if (groups.length < items.length)
    notices.push(
      `Left out ${count(items.length - groups.length, 'item')} with no label or no list of texts.`,
    );
  const empty = groups.filter(({ texts }) => texts.length === 0);
  if (empty.length > 0)
    notices.push(
      `Labels with no texts: ${list(empty.map(({ label }) => quote(cellText(label))))}.`,
    );
  return groups.flatMap(({ label, texts }) =>
    texts.map((text) => ({
      text: isRecord(text) ? (text.text ?? text.utterance ?? text) : text,
      label,
    })),
  );
}

function asGroup(item: unknown): Group | undefined {
  if (!isRecord(item) || typeof item.text === 'string') return undefined;
  const keys = Object.keys(item);
  const texts = keys.find((key) => TEXT_LISTS.includes(fold(key)) && Array.isArray(item[key]));
  const scalars = keys.filter((key) => typeof item[key] !== 'object');
  const label =
    scalars.find((key) => nameStrength(key, 'label') > 0) ??
    scalars.find((key) => fold(key) === 'name');
  if (texts === undefined || label === undefined) return undefined;
  return { label: item[label], texts: item[texts] as unknown[] };
}
