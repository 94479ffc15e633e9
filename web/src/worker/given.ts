// The labels that people have given: the file's, and over them the user's answers.
import type { Example, Label, MultiLabelExample } from 'textlogit';
import { renamed } from '../work/lessons.js';
import type { Answer, Lesson } from '../work/work.js';
import { type Corpus, labelsIn } from './corpus.js';

export class Given {
  readonly byRow = new Map<number, { labels: string[]; by: 'file' | 'you' }>();
  readonly skipped = new Set<number>();
  /** How many answers are for texts that the file no longer has. */
  readonly lost: number = 0;
  /** Labels are shown as strings, but a model keeps the numbers and booleans of its file. */
  readonly #typed = new Map<string, Label>();
  #rowOfText: Map<string | undefined, number> | undefined;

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
    for (const answer of lesson.answers) {
      const row = this.rowOf(answer);
      if (row === undefined) this.lost++;
      else if (answer.labels) this.byRow.set(row, { labels: answer.labels, by: 'you' });
      else this.skipped.add(row);
    }
  }

  rowOf({ sheet, row, text }: Answer): number | undefined {
    const { inputs } = this.corpus;
    if (inputs[row] && (sheet === this.corpus.sheet || inputs[row].text === text)) return row;
    this.#rowOfText ??= new Map(inputs.map((input, at) => [input?.text, at]));
    return this.#rowOfText.get(text);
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
    const { examples, inputs } = this.corpus;
    return this.rows().map((row) => {
      const { weight, group } = examples.get(row) ?? {};
      return { ...inputs[row], weight, group, ...this.target(this.byRow.get(row)!.labels) };
    });
  }

  target(names: string[]) {
    const labels = names.map((name) => this.#typed.get(name) ?? name);
    return this.corpus.multiLabel ? { labels } : { label: labels[0]! };
  }
}
