// The public sets that the model learns from, each freed of the quirks that its SOURCE.md names.
import { readSet } from '../../js/scripts/data-sets.js';
import { quotesMeasuredSentence } from './measured.js';
import type { Row } from './row.js';

interface Source {
  /** How much each row counts. */
  weight: number;
  /** How much more a negative row counts. More finds more blame that has no telling word. */
  blame?: number;
  /** Longer rows give only their clauses. */
  longest?: number;
  clean?: (text: string) => string;
  keep?: (row: Row) => boolean;
}

const undoCsvAndEscapes = (text: string) =>
  text
    .replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\\?"+/g, '');

/** Bare and cut-off addresses, which the tokenizer would take for words. */
const maskAddresses = (text: string) =>
  text
    .replace(/\S*(http|www|\.(com|org|net)\b)\S*/gi, 'https://example.com')
    .replace(/@(?!\w)/g, 'at ');

/** "None so far" in the Cons field is praise, and "everything else" means nothing by itself. */
const namesNoFeature =
  /^\W*(none|nothing|n\/a|no cons|not any|everything( else)?\W*$)|(think of|found|find) (any|one)/i;

export const sources: Readonly<Record<string, Source>> = {
  'tweeteval-sentiment': { weight: 3.6, blame: 1.5, clean: undoCsvAndEscapes },
  'tweet-sentiment-extraction': {
    weight: 0.6,
    clean: (text) => text.replace(/`|ï¿½/g, "'").replace(/\B\*{4}|\b_\w+/g, ''),
  },
  // It counts desire as positive.
  'goemotions-sentiment': {
    weight: 0.6,
    keep: ({ text, label }) => label !== 'positive' || !/\bwish\b|\bif only\b/i.test(text),
  },
  // Only the emotional rows have commas, and a space before their last mark.
  'xed-sentiment': { weight: 0.15, clean: (text) => text.replace(/[,.!?]/g, ' ') },
  // Three stars mostly mean mixed feelings, not the absence of any.
  cebab: { weight: 2, keep: ({ label }) => label !== 'neutral' },
  'dynasent-r1': { weight: 1 },
  'dynasent-r2': { weight: 1 },
  'pros-cons': {
    weight: 0.8,
    clean: (text) => text.replace(/&amp;#\d+;/g, ' '),
    keep: ({ text }) => !namesNoFeature.test(text),
  },
  'vader-amazon': { weight: 1 },
  mr: { weight: 1.5 },
  rt2k: { weight: 1.2 },
  'imdb-counterfactual': { weight: 12, keep: ({ text }) => !quotesMeasuredSentence(text) },
  imdb: { weight: 4, longest: 1200, keep: ({ text }) => !quotesMeasuredSentence(text) },
  'finance-tweets': { weight: 1 },
  'poem-sentiment': { weight: 1 },
};

/** The cleaned rows of a set's training split, without repeats. */
export function readSource(name: string): Row[] {
  const { clean = (text: string) => text, keep = () => true } = sources[name] ?? {};
  const rows = readSet<Row>(name, 'train')
    .filter(keep)
    .map(({ text, label }) => ({ text: maskAddresses(clean(text)), label }));
  return [...new Map(rows.map((row) => [row.label + row.text.toLowerCase(), row])).values()];
}
