// What the teacher of sentences learns from, and what it then says.
import { clauseShares, clausesOf, type Clause } from './clauses.js';
import { isMeasured } from './measured.js';
import { sample } from './random.js';
import { balanced, sentiments, type Row } from './row.js';
import { readSource } from './sources.js';
import { phraseRows, sentenceSets } from './supplement.js';
import { classify, type Logits } from './teacher.js';

/** The share of each set's rows that it learns from. More takes longer to embed. */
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

/** Away from a turn, a clause is so much likelier to have its row's polarity than the teacher says. */
const rowOdds = 2;
/** The same for being neutral at a turn. Less finds more mixed reviews, rightly or not. */
const neutralOddsAtTurn = 0.5;

function rowOf(text: string, logits: Logits): Row {
  const label = sentiments.reduce((best, next) => (logits[next] > logits[best] ? next : best));
  return { text, label, polarity: logits.positive - logits.negative };
}

function inContext({ label, isAtTurn }: Clause, { negative, neutral, positive }: Logits): Logits {
  if (isAtTurn) return { negative, neutral: neutral + Math.log(neutralOddsAtTurn), positive };
  const tilt = (Number(label === 'positive') - Number(label === 'negative')) * Math.log(rowOdds);
  return { negative: negative - tilt, neutral, positive: positive + tilt };
}

/**
 * The teacher's labels and polarities: for clauses, and as second opinions, for texts that have a
 * label already. Neither it nor its texts have anything from the sets that are left out.
 */
export function taughtRows(leftOut: readonly string[]): { clauses: Row[]; secondOpinions: Row[] } {
  const kept = <Value>(entries: Iterable<[string, Value]>) =>
    [...entries].filter(([name]) => !leftOut.includes(name));
  const lessons = new Map<string, Row[]>();
  for (const [name, share] of kept(Object.entries(lessonShares))) {
    const rows = sample(readSource(name), share).filter(({ text }) => !isMeasured(text));
    lessons.set(name, balanced(rows, 1));
  }
  for (const [name, rows] of kept(sentenceSets('sentences'))) lessons.set(name, balanced(rows, 2));
  const clauses = kept(Object.entries(clauseShares)).flatMap((it) => clausesOf(...it));
  // Its second opinions on tweets would cost macro recall.
  const labelled = [...lessons, ...sentenceSets('domains')]
    .flatMap(([name, rows]) => (name.startsWith('tweet') ? [] : rows))
    .concat(phraseRows())
    .filter(({ text }) => !isMeasured(text));
  const texts = [...clauses, ...labelled].map(({ text }) => text);
  const logitsOf = classify([...lessons.values()], texts);
  return {
    clauses: clauses.map((it) => rowOf(it.text, inContext(it, logitsOf(it.text)))),
    secondOpinions: labelled.map(({ text }) => rowOf(text, logitsOf(text))),
  };
}
