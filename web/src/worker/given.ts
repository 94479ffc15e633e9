// The labels that people have given: the file's, and over them the user's answers.
import type { Example, Label, MultiLabelExample } from 'textlogit';
import { cellText } from 'textlogit/table';
import { renamed } from '../work/lessons.js';
import type { Answer, Lesson, RowMark } from '../work/work.js';
import { type Corpus, labelsIn } from './corpus.js';

/** In a newer version of the file, each marked row is the nearest with its text that no other is. */
function rowFinder({ inputs, sheet }: Corpus) {
  const moved = new Map<string, number | undefined>();
  const taken = new Set<number | undefined>();
  let rowsOfText: Map<string, number[]> | undefined;
  const indexTexts = () => {
    const index = new Map<string, number[]>();
    inputs.forEach((input, row) => {
      const text = input?.text;
      if (text !== undefined && !index.get(text)?.push(row)) index.set(text, [row]);
    });
    return index;
  };

  return (mark: RowMark): number | undefined => {
    if (mark.sheet === sheet && inputs[mark.row]) return mark.row;
    const key = `${mark.sheet} ${mark.row}`;
    if (!moved.has(key)) {
      const cost = (row: number) => Math.abs(row - mark.row) + (taken.has(row) ? inputs.length : 0);
      const rows = (rowsOfText ??= indexTexts()).get(mark.text);
      moved.set(
        key,
        rows?.reduce((best, row) => (cost(row) < cost(best) ? row : best)),
      );
      taken.add(moved.get(key));
    }
    return moved.get(key);
  };
}

export class Given {
  readonly byRow = new Map<number, { labels: string[]; by: 'file' | 'you' }>();
  readonly skipped = new Set<number>();
  /** The answers, less those for texts that the file no longer has. */
  readonly answers: Answer[] = [];
  /** Labels are shown as strings, but a model keeps the numbers and booleans of its file. */
  readonly #typed = new Map<string, Label>();

  constructor(
    readonly corpus: Corpus,
    readonly lesson: Lesson,
  ) {
    for (const label of corpus.base?.labels ?? []) this.#typed.set(String(label), label);
    for (const [row, example] of corpus.examples) {
      const labels = labelsIn(example);
      for (const label of labels) this.#typed.set(String(label), label);
      this.byRow.set(row, { labels: renamed(labels.map(String), lesson.renames), by: 'file' });
    }
    const rowOf = rowFinder(corpus);
    for (const answer of lesson.answers) {
      const row = rowOf(answer);
      if (row === undefined) continue;
      this.answers.push(answer);
      if (answer.labels) this.byRow.set(row, { labels: answer.labels, by: 'you' });
      else this.skipped.add(row);
    }
  }

  /** Every label that is given or named. The file's are in alphabetical order. */
  labels(): string[] {
    const given = new Set([...this.byRow.values()].flatMap(({ labels }) => labels));
    const unnamed = [...given].filter((label) => !this.lesson.names.includes(label));
    return [
      ...unnamed.sort(new Intl.Collator('en', { numeric: true }).compare),
      ...this.lesson.names,
    ];
  }

  /** The labelled rows' numbers, in the order of the file. */
  rows = () => [...this.byRow.keys()].sort((a, b) => a - b);

  /** The labelled rows as the library takes them. */
  examples(): (Example | MultiLabelExample)[] {
    const { examples, inputs, rows, group: column } = this.corpus;
    return this.rows().map((row) => {
      const weight = examples.get(row)?.weight;
      const group = column === undefined ? undefined : cellText(rows[row]!.cells[column]).trim();
      return { ...inputs[row], weight, group, ...this.target(this.byRow.get(row)!.labels) };
    });
  }

  target(names: string[]) {
    const labels = names.map((name) => this.#typed.get(name) ?? name);
    return this.corpus.multiLabel ? { labels } : { label: labels[0]! };
  }
}
