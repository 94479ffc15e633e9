// Every row with its present label, whoever gave it.
import type { Label } from 'textlogit';
import { cellText } from 'textlogit/table';
import { labelsOf, segmentsOf, weighWords } from '../text/reading.js';
import { counted } from '../ui/format.js';
import { estimateAccuracy } from '../work/estimate.js';
import { renamed } from '../work/lessons.js';
import type { RowMark } from '../work/work.js';
import type { Corpus } from './corpus.js';
import type { Given } from './given.js';
import { Tally } from './tally.js';
import type { Verdicts } from './verdicts.js';

const MOST_RANKED = 9;
const TOP_WORDS = 8;

export type Summary = ReturnType<Sorting['summary']>;
export type RowView = ReturnType<Sorting['view']>;
export type RowDetail = ReturnType<Sorting['detail']>;

export class Sorting {
  readonly corpus: Corpus;
  /** The present name of each of the model's labels, which may be older than a rename. */
  readonly #names: Map<string, string>;

  constructor(
    readonly given: Given,
    readonly verdicts?: Verdicts,
  ) {
    this.corpus = given.corpus;
    const renames = given.lesson.renames.slice(verdicts?.trained.renames);
    const labels = verdicts?.model.labels.map(String) ?? [];
    this.#names = new Map(labels.map((label) => [label, renamed([label], renames)[0]!]));
  }

  nameOf = (label: Label) => this.#names.get(String(label))!;

  textOf = (row: number) => this.corpus.inputs[row]?.text ?? '';

  markOf = (row: number): RowMark => ({ sheet: this.corpus.sheet, row, text: this.textOf(row) });

  guessOf(row: number): string[] {
    const prediction = this.verdicts?.predictions[row];
    return prediction ? labelsOf(prediction).map(this.nameOf) : [];
  }

  labelsOf = (row: number) => this.given.byRow.get(row)?.labels ?? this.guessOf(row);

  labellerOf = (row: number) =>
    this.given.byRow.get(row)?.by ?? (this.verdicts?.predictions[row] && ('model' as const));

  /** Only the model's own labels have one. */
  confidenceOf = (row: number) =>
    this.labellerOf(row) === 'model' ? this.verdicts!.confidences[row] : undefined;

  summary() {
    const { corpus, given, verdicts } = this;
    const [shares, labellers] = [new Tally<string | null>(), new Tally<string | undefined>()];
    let [coverage, characters] = [0, 0];
    for (const row of corpus.rows.keys()) {
      const labels = this.labelsOf(row);
      for (const label of labels.length > 0 ? labels : [null]) shares.add(label);
      labellers.add(this.labellerOf(row));
      coverage += verdicts?.predictions[row]?.coverage ?? 0;
      characters += this.textOf(row).length;
    }
    const own = [...this.#names.values()];
    const isOwnFirst = given.lesson.names.length + corpus.examples.size === 0;
    const labels = [...new Set([...(isOwnFirst ? own : []), ...given.labels(), ...own])];
    const taught = new Tally([...given.byRow.values()].flatMap(({ labels }) => labels));
    const lostAnswers = given.lesson.answers.length - given.answers.length;
    const lost = `Left out ${counted(lostAnswers, 'answer')} for texts that this file does not have.`;
    const sample = corpus.inputs.find(Boolean)!;
    return {
      sheet: corpus.sheet,
      rows: corpus.rows.length,
      labels,
      shares: labels.map((label) => ({ label, rows: shares.of(label), taught: taught.of(label) })),
      unlabelled: shares.of(null),
      by: { you: labellers.of('you'), file: labellers.of('file'), model: labellers.of('model') },
      multiLabel: corpus.multiLabel,
      /** The `modelKey` of the model that has labelled the rows. */
      key: verdicts?.trained.key,
      coverage: coverage / corpus.inputs.filter(Boolean).length,
      meanLength: characters / corpus.rows.length,
      sample,
      estimate: estimateAccuracy(given.answers),
      notices: [...corpus.notices, ...(lostAnswers > 0 ? [lost] : [])],
    };
  }

  view(row: number) {
    const { position, sheetRow } = this.corpus.rows[row]!;
    const input = this.corpus.inputs[row];
    const labels = this.labelsOf(row);
    const model = this.verdicts?.model;
    const explained = model?.labels.find((label) => this.nameOf(label) === labels[0]);
    return {
      mark: this.markOf(row),
      place: sheetRow ?? position,
      isEmpty: !input,
      labels,
      by: this.labellerOf(row),
      confidence: this.confidenceOf(row),
      words: model && input ? weighWords(model, input, explained) : [],
    };
  }

  ranked(row: number) {
    const ranked = this.verdicts?.model.rank(this.corpus.inputs[row] ?? '', MOST_RANKED) ?? [];
    return ranked.map(({ label, probability }) => ({ label: this.nameOf(label), probability }));
  }

  detail(row: number) {
    const { table, rows, inputs } = this.corpus;
    const [model, input] = [this.verdicts?.model, inputs[row]];
    const segments = model && input ? segmentsOf(model, input) : [];
    return {
      ranked: input ? this.ranked(row) : [],
      segments: segments.map((it) => ({ ...it, labels: it.labels.map(this.nameOf) })),
      cells: table.columns
        .map((name, column) => ({ name, value: cellText(rows[row]!.cells[column]).trim() }))
        .filter(({ value }) => value !== '' && value !== input?.text),
    };
  }

  topWords() {
    const model = this.verdicts?.model;
    return (model?.labels ?? []).map((label) => ({
      label: this.nameOf(label),
      words: model!.topFeatures(label, TOP_WORDS).map(({ text }) => text),
    }));
  }
}
