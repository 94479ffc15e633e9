// The flags that `train` and `test` pass on to the library.
import { type Command, Option } from 'commander';
import { fold } from '../table/cells.js';
import type { Label, TrainOptions } from '../types.js';
import { type Examples, type FileDataset, withExamples } from './dataset.js';
import { isBadOption, UsageError } from './errors.js';
import { MODEL_CHOICES, type ModelChoice, openModel, textsOf } from './models.js';
import { showNotices, showProgress } from './terminal.js';
import { parsePositive, parseRange, parseShare } from './values.js';
import {
  addVectorFlags,
  detectLanguages,
  loadTables,
  showLanguages,
  type VectorFlags,
} from './vectors.js';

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

export const TRAINING_FLAGS = [...SETTINGS, 'base', 'vectors', 'fallbackLabel'];

export type TrainingFlags = Pick<TrainOptions, (typeof SETTINGS)[number]> &
  VectorFlags & { base?: string };

export function addTrainingFlags(command: Command): void {
  addVectorFlags(command.optionsGroup('Training (none is needed):'));
  command
    .option('--no-vectors', 'know only the words in the rows, for a smaller model')
    .option('--base <model>', `continue from ${MODEL_CHOICES}`)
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

/** Checks the flags before the rows are read, and opens the base. */
export async function prepareTraining(flags: TrainingFlags): Promise<ModelChoice | undefined> {
  // The library's remedy for this names an option that has no flag.
  if (flags.preset && (flags.wordNgrams || flags.charNgrams))
    throw new UsageError('--preset classic uses no n-grams. Leave out the preset or their range.');
  return flags.base === undefined ? undefined : openModel(flags.base, '--base');
}

/** Calls `learn` with the options for these rows. `vectors` are the languages of the tables used. */
export async function withTraining<Result>(
  dataset: FileDataset,
  flags: TrainingFlags,
  base: ModelChoice | undefined,
  learn: (examples: Examples, options: TrainOptions) => Promise<Result>,
): Promise<{ result: Result; vectors: string[] }> {
  const texts = textsOf(dataset.examples);
  const given = SETTINGS.filter((name) => flags[name] !== undefined);
  const options: TrainOptions = {
    ...Object.fromEntries(given.map((name) => [name, flags[name]])),
    base: await base?.choose(texts),
    fallbackLabel: fallbackLabelOf(flags, dataset, base),
    onProgress: ({ phase, fraction }) => {
      showProgress(phase, fraction);
    },
  };
  const learnWith = async (codes: string[]) => {
    const vectors = await loadTables(codes);
    const result = await withExamples(dataset, (rows) => learn(rows, { ...options, vectors }));
    return { result, vectors: vectors.map(({ language }) => language) };
  };
  if (flags.vectors !== undefined) return learnWith(flags.vectors || []);

  const isNeeded = flags.fallbackLabel !== undefined;
  if (!isNeeded && (texts.length === 0 || !readsWholeWords(flags))) return learnWith([]);
  const codes = await detectLanguages(texts);
  if (codes.length === 0) {
    const lack = 'Found no language with word vectors in the texts';
    const remedy = 'If they have one, name it, as in --vectors en.';
    if (isNeeded) throw new UsageError(`${lack}, and --fallback-label needs them. ${remedy}`);
    showNotices([`${lack}, so the model knows only their words. ${remedy}`]);
    return learnWith([]);
  }
  try {
    const learnt = await learnWith(codes);
    showLanguages(codes, 'Name others with --vectors, or do without with --no-vectors.');
    return learnt;
  } catch (error) {
    // Only the library knows how a base reads its texts.
    if (base && !isNeeded && isBadOption(error)) return learnWith([]);
    throw error;
  }
}

function readsWholeWords({ preset, stem, naiveBayes, wordNgrams }: TrainingFlags): boolean {
  return !preset && !stem && !naiveBayes && wordNgrams !== false;
}

/** A label that the base or the rows already have keeps its spelling and its type. */
function fallbackLabelOf(
  { fallbackLabel }: TrainingFlags,
  { examples }: FileDataset,
  base: ModelChoice | undefined,
): Label | undefined {
  if (fallbackLabel === undefined) return undefined;
  const labels = new Set([
    ...(base?.known?.labels ?? []),
    ...examples.flatMap((row) => ('labels' in row ? row.labels : row.label)),
  ]);
  return [...labels].find((label) => fold(String(label)) === fold(fallbackLabel)) ?? fallbackLabel;
}
