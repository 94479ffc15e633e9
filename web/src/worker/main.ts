// The worker's entry: every job that grows with the user's file.
import { expose } from 'comlink';
import type { TextlogitError } from 'textlogit';
import { fitCourse } from './course.js';
import { labelFile, labelWorkbook } from './labelling.js';
import { inspect } from './source.js';
import { shrinkModel, trainModel } from './training.js';
import { validate } from './validation.js';

/** Where the page has each option of the reader that would mend a failure. */
const HINTS: Partial<Record<string, string>> = {
  encoding: ' Or choose its encoding in the menu “Encoding”, under “Reading options”.',
  quotes: ' Or set “Quotes” to “Are text”, under “Reading options”.',
};

/** Only an error's message reaches the page, so the hints go into it here. */
function hinting<Input extends unknown[], Result>(job: (...input: Input) => Promise<Result>) {
  return (...input: Input) =>
    job(...input).catch((error: TextlogitError) => {
      const hints = error.options?.flatMap((option) => HINTS[option] ?? []) ?? [];
      throw new Error([error.message, ...hints].join(''), { cause: error });
    });
}

const jobs = {
  inspect: hinting(inspect),
  labelFile: hinting(labelFile),
  labelWorkbook: hinting(labelWorkbook),
  trainModel: hinting(trainModel),
  shrinkModel: hinting(shrinkModel),
  validate: hinting(validate),
  fitCourse: hinting(fitCourse),
};
export type Jobs = typeof jobs;

expose(jobs);
