// What teaching does to a piece of work.
import { type Answer, type Lesson, lessonOf, type Work } from './work.js';

function teach(work: Work, change: (lesson: Lesson) => Partial<Lesson>): Work {
  const lesson = lessonOf(work);
  return {
    ...work,
    lessons: { ...work.lessons, [work.method!]: { ...lesson, ...change(lesson) } },
  };
}

export const renamed = (labels: readonly string[], renames: Lesson['renames']) => [
  ...new Set(
    labels.map((label) => renames.reduce((name, [from, to]) => (name === from ? to : name), label)),
  ),
];

export const addAnswer = (work: Work, answer: Answer) =>
  teach(work, ({ answers }) => ({ answers: [...answers, answer] }));

export const dropLastAnswer = (work: Work) =>
  teach(work, ({ answers }) => ({ answers: answers.slice(0, -1) }));

export const addLabels = (work: Work, added: string[]) =>
  teach(work, ({ names }) => ({ names: [...new Set([...names, ...added])] }));

export const removeLabel = (work: Work, label: string) =>
  teach(work, ({ names }) => ({ names: names.filter((name) => name !== label) }));

export function renameLabel(work: Work, from: string, to: string): Work {
  const rename = (labels: string[]) => renamed(labels, [[from, to]]);
  return teach(work, ({ names, renames, answers }) => ({
    names: rename(names),
    renames: [...renames, [from, to]],
    answers: answers.map(({ labels, guess, ...answer }) => ({
      ...answer,
      labels: labels && rename(labels),
      guess: guess && rename(guess),
    })),
  }));
}

/** Sets aside what was taught on one column of labels, and takes up what was on another. */
export function switchColumn({ lessons }: Work, from: string, to: string): Work['lessons'] {
  const all: Work['lessons'] = { ...lessons, [`column ${from}`]: lessons.column };
  return { ...all, column: all[`column ${to}`] };
}

/** The answers still teach another saved model, but the spot checks have not measured it. */
export function dropSpotChecks({ lessons }: Work): Work['lessons'] {
  const { model } = lessons;
  const unchecked = (answer: Answer): Answer =>
    answer.reason === 'chance' ? { ...answer, reason: 'doubt' } : answer;
  return { ...lessons, model: model && { ...model, answers: model.answers.map(unchecked) } };
}

/** The names in what was typed, which commas of any script or line breaks part. */
export const parseNames = (typed: string) =>
  typed
    .split(/[,،，、\n]/)
    .map((name) => name.trim().normalize())
    .filter(Boolean);

export const sameLabels = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((label) => b.includes(label));
