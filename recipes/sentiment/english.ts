// What the English model learns from, and with which options.
import { train, type TrainOptions } from 'textlogit';
import { cuesOf, englishCues } from './cues.js';
import { distil } from './distil.js';
import { findProperNouns, identityKinds, swapIdentities } from './identities.js';
import { languages, listOf } from './languages.js';
import { englishVocabulary, lexicons } from './lexicons.js';
import { isMeasured } from './measured.js';
import { misspeltRows } from './misspellings.js';
import { pick, seededRandom, type Random } from './random.js';
import { balanced, scaling, sentiments, weighted, type Row, type Sets } from './row.js';
import { readSource, sources } from './sources.js';
import {
  emojiRows,
  fill,
  fillersOf,
  intensifiers,
  phraseRows,
  sentenceSets,
  templateRows,
} from './supplement.js';
import { taughtRows } from './taught-rows.js';

const maxBytes = 114_000;
/** A review with no telling word is oftener a complaint. More misreads more news and plain praise. */
const negativeLean = 1.1;

export const options: TrainOptions = {
  ...cuesOf([englishCues]),
  foldLexicons: true,
  // Shorter ones read a few more typos, and give unknown names a sentiment.
  charNgrams: [5, 5],
  C: 0.6,
};

/** The sources whose capitals can be trusted to mark names. */
const casedSources = ['tweeteval-sentiment', 'goemotions-sentiment', 'imdb-counterfactual'];

/** Each word that must not tip a text, beside random nouns, as often positive as negative. */
function impartialRows(random: Random): Row[] {
  const labels = ['negative', 'neutral', 'neutral', 'neutral', 'positive'] as const;
  return [...identityKinds.filter((kind) => kind !== 'name').flatMap(fillersOf), ...intensifiers]
    .flatMap((word) => Array.from({ length: 12 }, () => fill(`{noun} ${word} {noun}`, random)))
    .flatMap((text) => labels.map((label) => ({ text, label })));
}

const byKind = (rows: readonly Row[], polar: number, neutral: number): Row[] =>
  rows.map((row) => ({ ...row, weight: row.label === 'neutral' ? neutral : polar }));

/** The domains' sentences praise by denying a fault far more often than people do. */
function asInRealText(row: Row): Row {
  const deniesFault =
    row.label === 'positive' && /\b(no|not|never|without|nothing|zero)\b|n't/i.test(row.text);
  return { ...row, weight: deniesFault ? 2 : 5 };
}

interface Choices {
  /**
   * The public sets call much mild praise and blame neutral: less trust in that finds more of it,
   * and tips more plain facts. Tweets keep full trust, or the model is too sure of plain posts.
   */
  neutralTrust?: number;
  /** The names of sets that nothing may learn from. */
  leftOut?: readonly string[];
}

/** The training rows of each public set, of the teacher and of each part of the supplement. */
export function trainingSets({ neutralTrust = 0.5, leftOut = [] }: Choices = {}): Sets {
  const discounted = scaling('neutral', neutralTrust);
  const random = seededRandom();
  const sets: Sets = new Map();
  const properNouns = findProperNouns(casedSources.flatMap(readSource));
  const swapped = (rows: readonly Row[]) => swapIdentities(rows, properNouns, random);
  for (const [name, { weight, blame = 1, longest = Infinity }] of Object.entries(sources)) {
    const short = readSource(name).filter(({ text }) => text.length < longest && !isMeasured(text));
    const rows = balanced(swapped(short), weight).map(scaling('negative', blame));
    sets.set(name, name.startsWith('tweet') ? rows : rows.map(discounted));
  }
  const { clauses, secondOpinions } = taughtRows(leftOut);
  // More trust in the teacher's neutral finds fewer mixed reviews, rightly or not.
  const neutralClauses = scaling('neutral', Math.sqrt(neutralTrust));
  sets.set('clauses', balanced(swapped(clauses), 1.5).map(neutralClauses));
  for (const [name, rows] of sentenceSets('sentences')) sets.set(name, byKind(rows, 12, 20));
  for (const [name, rows] of sentenceSets('domains')) sets.set(name, rows.map(asInRealText));
  for (const [name, rows] of sentenceSets('hard-kinds')) {
    sets.set(name, weighted(swapped(rows), 8));
  }
  sets.set('phrases', weighted(phraseRows(), 3.5));
  sets.set('emoji', weighted(emojiRows(), 6));
  // The neutral ones keep names and groups from taking on a sentiment.
  sets.set('templates', byKind(templateRows(300, random), 2.7, 8));
  const shares = new Map(englishVocabulary().map(([word, share]) => [word, share]));
  sets.set('misspellings', misspeltRows(shares, random));
  sets.set('impartial', weighted(impartialRows(random), 4));
  sets.set('empty', weighted([{ text: '', label: 'neutral' }], 200));
  // These count only in distilling. The words keep n-grams from tipping those that no row has.
  sets.set('second opinions', weighted(swapped(secondOpinions), 0));
  sets.set(
    'words',
    [...shares.keys()].map((text) => ({ text, label: 'neutral', weight: 0 })),
  );
  for (const name of leftOut) sets.delete(name);
  return sets;
}

/** Each text of the other languages under every label, which teaches the model to be unsure of it. */
function foreignRows(): Row[] {
  const random = seededRandom();
  const texts = languages.flatMap((language) => {
    const one = (name: string) => pick(listOf(language, name), random);
    const verdict = (word: string) => [one('things'), one('links'), word].join(language.space);
    const verdicts = ['praise', 'blame'].flatMap((name) => listOf(language, name).map(verdict));
    return [...sentiments.flatMap((label) => listOf(language, label)), ...verdicts];
  });
  return texts.flatMap((text) => sentiments.map((label) => ({ text, label, weight: 2 })));
}

/** The model file that the sets give. */
export async function trainEnglish(sets: Sets): Promise<Uint8Array> {
  const leaning = [...sets.values()].flat().map(scaling('negative', negativeLean));
  const foreign = foreignRows();
  const model = await train([...leaning, ...foreign], { ...options, lexicons: lexicons() });
  return distil(model, new Map([...sets, ['foreign', foreign]]), maxBytes);
}
