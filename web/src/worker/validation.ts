import { crossValidate, type Progress } from 'textlogit';
import { lessonOf, modelKey, type Work } from '../work/work.js';
import { CorpusReader } from './corpus.js';
import { Given } from './given.js';
import { Pace } from './pace.js';
import { vectorsFor } from './vectors.js';

export type Validation = Awaited<ReturnType<typeof validate>>;

export async function validate(work: Work, onFraction: (fraction: number) => void) {
  const corpus = await new CorpusReader().read(work, new Pace());
  if (!corpus) throw new Error('Choose the columns first.');
  const given = new Given(corpus, lessonOf(work));
  const report = await crossValidate(given.examples(), {
    ...(await vectorsFor(work, corpus)).options,
    onProgress: ({ fraction }: Progress) => void onFraction(fraction),
  });
  const rows = given.rows();
  return {
    key: modelKey(work),
    sheet: corpus.sheet,
    report,
    /** The file's row for each of the report's, and the labels that it had. */
    rows,
    labels: rows.map((row) => given.byRow.get(row)!.labels),
  };
}
