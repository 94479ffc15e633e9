// A piece of work is everything that the user has given or chosen. All else is derived from it.
import type { TableOptions } from 'textlogit/table';

/** Where the labels come from: typed names, a column, the sentiment model or a saved model. */
export type Method = 'names' | 'column' | 'sentiment' | 'model';

/** A copy of a file, which no change on disk can reach. */
export interface HeldFile {
  id: string;
  file: File;
}

export type Use = 'unused' | 'text' | 'feature' | 'group';

/** Columns that were chosen by hand, as positions in `names`: the columns of the file `source`. */
export interface Picks {
  source: string;
  names: string[];
  text?: number;
  label?: number;
  uses?: Use[];
}

/** Finds a row again: by its number while the file is read alike, and else by its text. */
export interface RowMark {
  sheet: string;
  row: number;
  text: string;
}

export interface Answer extends RowMark {
  /** None if the row was skipped. */
  labels?: string[];
  /** Why the page asked. A correction in the table has no reason. */
  reason?: 'doubt' | 'chance';
  /** What the model said before it was told. */
  guess?: string[];
}

/** What the user has taught under one method. */
export interface Lesson {
  names: string[];
  /** In the order in which they were made. Renaming to a label that exists is merging. */
  renames: [from: string, to: string][];
  answers: Answer[];
}

export interface Work {
  source: HeldFile;
  reading: TableOptions;
  picks?: Picks;
  labelSeparator?: string;
  /** With several labels a row, a blank cell otherwise says that none applies. */
  blankIsUnlabelled?: boolean;
  method?: Method;
  modelFile?: HeldFile;
  /** Of the word vectors. By default they are told from the texts. */
  languages?: string[];
  /** Every question is drawn by chance. */
  onlyChance?: boolean;
  /** Those on other columns of labels wait under the columns' names. */
  lessons: Partial<Record<Method | `column ${string}`, Lesson>>;
}

const NO_LESSON: Lesson = { names: [], renames: [], answers: [] };

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const hold = async (file: File): Promise<HeldFile> => ({
  id: newId(),
  file: new File([await file.arrayBuffer()], file.name),
});

/** The file's name without its extensions. */
export const baseName = ({ source }: Work) => source.file.name.replace(/(?!^)\.\w+(\.gz)?$/, '');

export const lessonOf = ({ lessons, method }: Work) => (method && lessons[method]) ?? NO_LESSON;

/** Whether the model is trained from nothing, so that its labels are the user's to change. */
export const hasOwnLabels = ({ method }: Work) => method === 'names' || method === 'column';

// Two works with the same key have the same rows, the same inputs, or the same model.

export const sheetKey = ({ source, reading }: Work) => JSON.stringify([source.id, reading]);

export const corpusKey = (work: Work) =>
  JSON.stringify([
    sheetKey(work),
    work.picks,
    work.labelSeparator,
    work.method,
    work.modelFile?.id,
    ...(work.blankIsUnlabelled ? ['blank'] : []),
  ]);

export function modelKey(work: Work): string {
  const { names, renames, answers } = lessonOf(work);
  const taught = answers.flatMap(({ row, labels }) => (labels ? [[row, labels]] : []));
  return JSON.stringify([corpusKey(work), work.languages, names, renames, taught]);
}
