// Chooses the row to ask about next.
import type { Answer, Work } from '../work/work.js';
import type { Sorting } from './sorting.js';

/** One question in so many is drawn by chance. More would measure sooner, and teach less. */
const CHANCE_EVERY = 3;
/** The model chooses among this many of its least sure rows, so that a large file costs no more. */
const CANDIDATES = 250;

export type Question = Required<Omit<Answer, 'labels'>>;

/** `earlier` is the last question, and the answers as they stood then. */
export function nextQuestion(
  sorting: Sorting,
  { onlyChance }: Work,
  earlier?: { question: Question | undefined; answers: Answer[] },
): Question | undefined {
  const { given, verdicts, corpus } = sorting;
  if (!verdicts) return undefined;
  const { answers } = given.lesson;
  const isOpen = (row: number) => sorting.labellerOf(row) === 'model' && !given.skipped.has(row);

  // An answer that was undone is asked for again. Else a question stays until it is answered.
  const standing = earlier?.answers[answers.length] ?? earlier?.question;
  if (standing?.reason && standing.sheet === corpus.sheet && isOpen(standing.row)) {
    const { row, reason, guess = [] } = standing;
    const labels = [...given.labels(), ...verdicts.model.labels.map(sorting.nameOf)];
    const holds = guess.every((label) => labels.includes(label));
    return { ...sorting.markOf(row), reason, guess: holds ? guess : sorting.guessOf(row) };
  }

  const open = [...corpus.rows.keys()].filter(isOpen);
  if (open.length === 0) return undefined;
  const asked = answers.filter(({ reason }) => reason).length;
  const reason = onlyChance || (asked + 1) % CHANCE_EVERY === 0 ? 'chance' : 'doubt';
  const row =
    reason === 'chance'
      ? open[Math.floor(Math.random() * open.length)]!
      : mostDoubted(sorting, open);
  return { ...sorting.markOf(row), reason, guess: sorting.guessOf(row) };
}

function mostDoubted({ verdicts, corpus, given, textOf }: Sorting, open: number[]): number {
  const { model, confidences } = verdicts!;
  // The model may not have learnt the latest answers yet, so their copies are passed over.
  const answered = new Set(given.lesson.answers.map(({ text }) => text));
  const candidates = open
    .filter((row) => !answered.has(textOf(row)))
    .sort((a, b) => confidences[a]! - confidences[b]!)
    .slice(0, CANDIDATES);
  const [best = 0] = model.suggest(
    candidates.map((row) => corpus.inputs[row]!),
    1,
  );
  return candidates[best] ?? open[0]!;
}
