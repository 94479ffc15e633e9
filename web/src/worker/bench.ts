// Keeps the results of a piece of work up to date, and answers the page's queries on them.
import type { TextlogitError } from 'textlogit';
import { languages } from 'textlogit/vectors';
import { lessonOf, modelKey, type Work } from '../work/work.js';
import { breakDown } from './breakdown.js';
import type { Layout } from './columns.js';
import { CorpusReader } from './corpus.js';
import { exportRows, shrinkModel } from './exporting.js';
import { Given } from './given.js';
import { canLearn, learn, reopen, type Trained } from './learning.js';
import { findOpinions } from './opinions.js';
import { Pace, type Step } from './pace.js';
import { type Query, selectRows } from './query.js';
import { nextQuestion, type Question } from './questions.js';
import { Sorting, type Summary } from './sorting.js';
import { judge, type Verdicts } from './verdicts.js';

/** Each piece of news replaces only the results that it names. */
export interface News {
  layout?: Layout;
  summary?: Summary & { method: Work['method'] };
  question?: Question & { likeliest: string[] };
  trained?: Trained;
  step?: Step;
  /** Why the results are not up to date. */
  failure?: { message: string; options: readonly string[] };
}

export class Bench {
  readonly #reader = new CorpusReader();
  #run = new AbortController();
  #updated = Promise.resolve();
  #opinionsRun = new AbortController();
  #shown: { work: Work; sorting: Sorting; question: Question | undefined } | undefined;

  /** `kept` is the model of an earlier visit. */
  constructor(
    readonly tell: (news: News) => void,
    readonly kept?: Trained,
  ) {}

  /** Takes the place of any update that is under way. What fails leaves the last good results. */
  async update(work: Work): Promise<void> {
    this.cancel();
    const { signal } = (this.#run = new AbortController());
    const tell = (news: News) => signal.aborted || this.tell(news);
    try {
      const updating = this.#update(work, new Pace(signal, (step) => tell({ step })), tell);
      this.#updated = updating.catch(() => undefined);
      await updating;
      tell({ step: undefined, failure: undefined });
    } catch (error) {
      const { message, options = [] } = error as TextlogitError;
      tell({ step: undefined, failure: { message, options } });
    }
  }

  cancel(): void {
    this.#run.abort();
  }

  async #update(work: Work, pace: Pace, tell: (news: News) => void) {
    const corpus = await this.#reader.read(work, pace, (layout) => tell({ layout }));
    if (!corpus) return;
    const given = new Given(corpus, lessonOf(work));

    // The answers show at once, beside what the last model says.
    const verdicts = await this.#lastVerdicts(work, given, pace);
    pace.signal.throwIfAborted();
    this.#show(work, new Sorting(given, verdicts));
    if (verdicts?.trained.key === modelKey(work) || !canLearn(work, given)) return;

    const learnt = await learn(work, given, pace);
    try {
      this.#show(work, new Sorting(given, await judge(corpus, learnt, pace)));
    } catch (error) {
      learnt.model.dispose();
      throw error;
    }
  }

  async #lastVerdicts(work: Work, { corpus }: Given, pace: Pace): Promise<Verdicts | undefined> {
    const last = this.#shown?.sorting;
    if (last?.corpus === corpus && last.verdicts) return last.verdicts;
    const trained = last?.verdicts?.trained ?? this.kept;
    if (!trained || trained.method !== work.method) return undefined;
    // It may not suit the new columns, and is about to be replaced anyway.
    return reopen(trained)
      .then((learnt) => judge(corpus, learnt, pace))
      .catch(() => undefined);
  }

  #show(work: Work, sorting: Sorting) {
    const last = this.#shown;
    const earlier =
      last?.work.method === work.method && last?.work.onlyChance === work.onlyChance
        ? last && { question: last.question, answers: last.sorting.given.lesson.answers }
        : undefined;
    const question = nextQuestion(sorting, work, earlier);
    this.#shown = { work, sorting, question };
    const isNewModel = sorting.verdicts?.model !== last?.sorting.verdicts?.model;
    if (isNewModel) last?.sorting.verdicts?.model.dispose();
    this.tell({
      summary: { ...sorting.summary(), method: work.method },
      question: question && {
        ...question,
        likeliest: sorting.ranked(question.row).map(({ label }) => label),
      },
      ...(isNewModel && sorting.verdicts && { trained: sorting.verdicts.trained }),
    });
  }

  get #sorting(): Sorting {
    return this.#shown!.sorting;
  }

  languages = () => languages;
  select = (query: Query) => selectRows(this.#sorting, query);
  views = (rows: number[]) =>
    rows.filter((row) => row in this.#sorting.corpus.rows).map((row) => this.#sorting.view(row));
  detail = (row: number) => this.#sorting.detail(row);
  topWords = () => this.#sorting.topWords();
  breakDown = (column: number) => breakDown(this.#sorting, column);
  exportRows = (name: string, only?: Int32Array) => exportRows(this.#sorting, name, only);
  shrink = (file: File, maxBytes: number) =>
    shrinkModel(this.#shown?.sorting.corpus.inputs ?? [], file, maxBytes);

  opinions() {
    this.#opinionsRun.abort();
    this.#opinionsRun = new AbortController();
    return findOpinions(
      this.#sorting,
      new Pace(this.#opinionsRun.signal, undefined, () => this.#updated),
    );
  }
}
