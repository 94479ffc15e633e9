// The flags that `train` and `test` pass on to the library.
import { type Command, Option } from 'commander';
import type { TrainOptions } from '../types.js';
import { UsageError } from './errors.js';
import { loadModel, SENTIMENT } from './models.js';
import { showProgress } from './terminal.js';
import { parsePositive, parseRange, parseShare } from './values.js';

const SETTINGS = [
  'preset',
  'C',
  'l1Ratio',
  'classWeight',
  'wordNgrams',
  'charNgrams',
  'stopWords',
  'stem',
  'negation',
  'naiveBayes',
] as const;

export const TRAINING_FLAGS = [...SETTINGS, 'base'];

export type TrainingFlags = Pick<TrainOptions, (typeof SETTINGS)[number]> & { base?: string };

export function addTrainingFlags(command: Command): void {
  command
    .optionsGroup('Training (none is needed):')
    .option('--base <model>', `continue from a model file, or from "${SENTIMENT}"`)
    .addOption(
      new Option('--class-weight <mode>', 'give every label the same total weight').choices([
        'balanced',
      ]),
    )
    .option('-C <number>', 'inverse strength of the penalty (default: tuned)', parsePositive)
    .option('--l1-ratio <share>', 'the L1 share of the penalty, from 0 to 1', parseShare)
    .option('--word-ngrams <range>', 'lengths of phrases, such as 1-2', parseRange)
    .option('--no-word-ngrams', 'use no words or phrases')
    .option('--char-ngrams <range>', 'lengths of pieces of words, such as 2-5', parseRange)
    .option('--no-char-ngrams', 'use no pieces of words')
    .option('--stop-words', 'drop common English words')
    .option('--stem', 'apply the Porter stemmer')
    .option('--negation', 'mark the words after an English "not"')
    .option('--naive-bayes', 'fit Naive Bayes in place of logistic regression')
    .addOption(new Option('--preset <name>', 'the course method').choices(['classic']));
}

export async function toTrainOptions(flags: TrainingFlags): Promise<TrainOptions> {
  // The library's remedy for this names an option that has no flag.
  if (flags.preset && (flags.wordNgrams || flags.charNgrams))
    throw new UsageError('--preset classic uses no n-grams. Leave out the preset or their range.');
  const given = SETTINGS.filter((name) => flags[name] !== undefined);
  const options: TrainOptions = Object.fromEntries(given.map((name) => [name, flags[name]]));
  if (flags.base !== undefined) options.base = await loadModel(flags.base);
  options.onProgress = ({ phase, fraction }) => {
    showProgress(phase, fraction);
  };
  return options;
}
