// Short clauses, cut from the public sets for the teacher to label. A whole review's label says
// little about any one of its words, and most plain text has no label at all.
import { isMeasured } from './measured.js';
import { sample } from './random.js';
import type { Row } from './row.js';
import { readSource } from './sources.js';

/** The share of each set's clauses that is taken. More teaches more, and takes longer to embed. */
export const clauseShares = {
  imdb: 0.4,
  mr: 1,
  'pros-cons': 0.5,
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

const cut = /<br \/>|(?<=[.!?]) +(?=[A-Z])| (?=but )/;
const finerCut = /[,;:()] | - | (?=and |because |which )/;
const turn = /^(but|however|although|though|yet)\b/i;
const shortAndPlain = /^[a-z][a-z\d ,.!?'’-]{11,89}$/i;

/** Its label is that of its row, which in some sets is no sentiment. */
export interface Clause extends Row {
  /** On either side of a word such as "but". */
  isAtTurn: boolean;
}

/** Where all of a set's clauses are wanted, those that are too long are cut finer. */
export function clausesOf(name: string, share: number): Clause[] {
  const pieces = (text: string) =>
    share < 1 || shortAndPlain.test(text) ? [text] : text.split(finerCut);
  const clauses = readSource(name)
    .flatMap(({ text, label }) => {
      const parts = text.replace(/\s+/g, ' ').split(cut);
      const turnsAt = (i: number) => turn.test(parts[i] ?? '');
      return parts.flatMap((part, i) => {
        const isAtTurn = turnsAt(i) || turnsAt(i + 1);
        return pieces(part.trim()).map((piece) => ({ text: piece.trim(), label, isAtTurn }));
      });
    })
    .filter(({ text }) => shortAndPlain.test(text) && !isMeasured(text));
  return sample([...new Map(clauses.map((row) => [row.text, row])).values()], share);
}
