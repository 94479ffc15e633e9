// One worker's part in a cross-validation.
import { proxy } from 'comlink';
import { type Progress, splitFolds } from 'textlogit';
import { lessonOf, modelKey, type Work } from '../work/work.js';
import { CorpusReader } from './corpus.js';
import { Given } from './given.js';
import { Pace } from './pace.js';
import { vectorsFor } from './vectors.js';

export type Validation = Awaited<ReturnType<Awaited<ReturnType<typeof openFolds>>['report']>>;

/** `onProgress` hears how much of a fold's training is done. */
export async function openFolds(work: Work, onProgress: (fold: number, share: number) => void) {
  const corpus = await new CorpusReader().read(work, new Pace());
  if (!corpus) throw new Error('Choose the columns first.');
  const given = new Given(corpus, lessonOf(work));
  let current: number | undefined;
  const folds = await splitFolds(given.examples(), {
    ...(await vectorsFor(work, corpus)).options,
    onProgress({ fraction }: Progress) {
      if (current !== undefined) onProgress(current, fraction * folds.count - current);
    },
  });

  return proxy({
    count: folds.count,

    async train(fold: number) {
      current = fold;
      return folds.train(fold).finally(() => (current = undefined));
    },

    async report(files: Uint8Array[]) {
      const rows = given.rows();
      return {
        key: modelKey(work),
        sheet: corpus.sheet,
        report: await folds.report((fold) => Promise.resolve(files[fold]!)),
        /** The file's row for each of the report's, and the labels that it had. */
        rows,
        labels: rows.map((row) => given.byRow.get(row)!.labels),
      };
    },
  });
}
