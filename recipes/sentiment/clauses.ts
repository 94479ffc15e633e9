// Short clauses, cut from the public sets and labelled by a teacher. A whole review's label says
// little about any one of its words, and most plain text has no label at all.
import { isMeasured } from './measured.js';
import { sample } from './random.js';
import { balanced, sentiments, type Row } from './row.js';
import { readSource } from './sources.js';
import { sentenceSets } from './supplement.js';
import { classify } from './teacher.js';

// In both tables, a larger share teaches a little more, and takes longer to embed.

/** The share of each set's rows that the teacher learns from. */
const lessonShares = {
  cebab: 1,
  'dynasent-r1': 1,
  'dynasent-r2': 1,
  'vader-amazon': 1,
  mr: 0.5,
  'tweeteval-sentiment': 0.3,
  'finance-tweets': 0.3,
  'pros-cons': 0.25,
};

/** The share of each set's clauses that it labels. */
const clauseShares = {
  imdb: 0.22,
  cebab: 1,
  'vader-amazon': 1,
  'dynasent-r1': 1,
  'tweeteval-sentiment': 0.2,
  'tweet-sentiment-extraction': 0.15,
  'goemotions-sentiment': 0.25,
  'xed-sentiment': 0.25,
  'sgd-turns': 0.04,
  '20newsgroups': 0.25,
};

/** Away from a turn, a clause is so much likelier to have its row's polarity than the teacher says. */
const rowOdds = 2;
/** The same for being neutral on either side of "but". Less finds more mixed reviews, rightly or not. */
const neutralOddsAtTurn = 0.15;
/** A clause is left out unless a label is likelier than this. More keeps only the obvious ones. */
const leastProbability = 0.5;

const cut = /<br \/>|(?<=[.!?]) +(?=[A-Z])| (?=but )/;
const turn = /^(but|however|although|though|yet)\b/i;
const shortAndPlain = /^[a-z][a-z\d ,.!?'’-]{11,89}$/i;

/** Its label is that of its row, which in some sets is no sentiment. */
interface Clause extends Row {
  isAtTurn: boolean;
}

function clausesOf(name: string, share: number): Clause[] {
  const clauses = readSource(name)
    .flatMap(({ text, label }) => {
      const parts = text.replace(/\s+/g, ' ').split(cut);
      const turnsAt = (i: number) => turn.test(parts[i] ?? '');
      return parts.map((part, i) => ({
        text: part.trim(),
        label,
        isAtTurn: turnsAt(i) || turnsAt(i + 1),
      }));
    })
    .filter(({ text }) => shortAndPlain.test(text) && !isMeasured(text));
  return sample([...new Map(clauses.map((row) => [row.text, row])).values()], share);
}

/** Neither the teacher nor its texts have anything from the sets that are left out. */
export function taughtClauses(leftOut: readonly string[]): Row[] {
  const kept = <Value>(entries: Iterable<[string, Value]>) =>
    [...entries].filter(([name]) => !leftOut.includes(name));
  const lessons = [
    ...kept(Object.entries(lessonShares)).map(([name, share]) =>
      balanced(sample(readSource(name), share), 1),
    ),
    ...kept(sentenceSets('sentences')).map(([, rows]) => balanced(rows, 2)),
  ];
  const clauses = kept(Object.entries(clauseShares)).flatMap((it) => clausesOf(...it));
  const answers = classify(
    lessons,
    clauses.map(({ text }) => text),
  );
  return clauses.flatMap(({ text, label: ofRow, isAtTurn }, i) => {
    const sign = isAtTurn ? 0 : Number(ofRow === 'positive') - Number(ofRow === 'negative');
    const tilt = rowOdds ** sign;
    const { negative = 0, neutral = 0, positive = 0 } = answers[i] ?? {};
    const odds = {
      negative: negative / tilt,
      neutral: neutral * (isAtTurn ? neutralOddsAtTurn : 1),
      positive: positive * tilt,
    };
    const least = leastProbability * (odds.negative + odds.neutral + odds.positive);
    return sentiments.filter((label) => odds[label] > least).map((label) => ({ text, label }));
  });
}
