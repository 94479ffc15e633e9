import {
  check,
  checkOptions,
  isRecord,
  numberFrom,
  oneOf,
  positive,
  probability,
  refuse,
  show,
  wholeFrom,
  type Rule,
} from '../common/checks.js';
import { TextlogitError } from '../common/errors.js';
import type { GradientDescentOptions, Lexicon, NgramRange, TrainOptions } from '../types.js';

/** Training options as the engine reads them. */
export interface Settings {
  isTweet: boolean;
  stem: boolean;
  stopWords: boolean | readonly string[];
  negation: boolean | readonly string[];
  contrast: boolean | readonly string[];
  wordNgrams: NgramRange | false | undefined;
  charNgrams: NgramRange | false | undefined;
  classCounts: boolean;
  lexicons: { name: string; entries: readonly string[]; scores: number[] }[];
  foldLexicons: boolean;
  C: number | undefined;
  l1Ratio: number;
  isBalanced: boolean;
  gradientDescent: Required<GradientDescentOptions> | undefined;
  naiveBayesAlpha: number | undefined;
}

const CLASSIC: TrainOptions = {
  tokenizer: 'tweet',
  stopWords: true,
  stem: true,
  classCounts: true,
  gradientDescent: { learningRate: 1e-9, epochs: 1500 },
};

const ALL_ROWS = 2 ** 31 - 1;
const LONGEST_NGRAM = 8;

const isWordList = (value: unknown): value is string[] =>
  Array.isArray(value) && Array.from(value).every((word) => typeof word === 'string');
const flag = oneOf(true, false);
const words: Rule = {
  expected: 'true, false or an array of strings',
  holds: (value) => typeof value === 'boolean' || isWordList(value),
};
const range: Rule = {
  expected: `false or [min, max] with 1 ≤ min ≤ max ≤ ${String(LONGEST_NGRAM)}`,
  holds: (value) =>
    value === false ||
    (Array.isArray(value) &&
      value.length === 2 &&
      wholeFrom(1).holds(value[0]) &&
      wholeFrom(value[0] as number, LONGEST_NGRAM).holds(value[1])),
};

/** The options that decide how text is read. A base model has decided them already. */
const READING_RULES = {
  preset: oneOf('classic'),
  tokenizer: oneOf('unicode', 'tweet'),
  stopWords: words,
  stem: flag,
  negation: words,
  contrast: words,
  wordNgrams: range,
  charNgrams: range,
  classCounts: flag,
  lexicons: { expected: 'an object of word lists', holds: isRecord },
  foldLexicons: flag,
};

export const TRAIN_RULES: Record<keyof TrainOptions, Rule> = {
  ...READING_RULES,
  base: {
    expected: 'a model',
    holds: (value) => typeof (value as { save?: unknown } | null)?.save === 'function',
  },
  C: {
    expected: 'a number from 1e-12 to 1e12, or Infinity',
    holds: (value) => value === Infinity || numberFrom(1e-12, 1e12).holds(value),
  },
  l1Ratio: probability,
  classWeight: oneOf('balanced'),
  gradientDescent: {
    expected: 'false or { learningRate, batchSize?, epochs? }',
    holds: (value) => value === false || isRecord(value),
  },
  naiveBayes: {
    expected: 'true, false or { alpha }',
    holds: (value) => typeof value === 'boolean' || isRecord(value),
  },
  metadata: { expected: 'an object', holds: isRecord },
  onProgress: { expected: 'a function', holds: (value) => typeof value === 'function' },
  signal: {
    expected: 'an AbortSignal',
    holds: (value) => typeof value === 'object' && value !== null && 'aborted' in value,
  },
};

/** Refuses `name` beside any of `others`. */
function refuseBeside(
  options: TrainOptions,
  name: keyof TrainOptions,
  others: readonly (keyof TrainOptions)[],
  reason: string,
  clashes: (value: unknown) => boolean = Boolean,
): void {
  const other = options[name] ? others.find((key) => clashes(options[key])) : undefined;
  if (other) {
    const message = `${name} cannot be used with ${other}: ${reason}.`;
    throw new TextlogitError('BAD_OPTION', message, { options: [name, other] });
  }
}

function readLexicon(name: string, lexicon: Lexicon, least: number): Settings['lexicons'][number] {
  if (isWordList(lexicon)) return { name, entries: lexicon, scores: lexicon.map(() => 1) };
  const title = `the lexicon ${show(name)}`;
  if (!isRecord(lexicon)) {
    refuse('BAD_OPTION', title, 'an array of words or an object of scores', lexicon);
  }
  const rule = numberFrom(least, 1e9);
  const where = least === 0 ? `${title}, under naiveBayes,` : title;
  for (const [word, score] of Object.entries(lexicon)) {
    if (!rule.holds(score))
      check('BAD_OPTION', `the score of ${show(word)} in ${where}`, rule, score);
  }
  return { name, entries: Object.keys(lexicon), scores: Object.values(lexicon) };
}

function readDescent(options: TrainOptions): Settings['gradientDescent'] {
  if (!options.gradientDescent) return undefined;
  const rules = { learningRate: positive, batchSize: wholeFrom(1), epochs: wholeFrom(1, 1e9) };
  checkOptions('gradientDescent', rules, options.gradientDescent);
  const { learningRate, batchSize = ALL_ROWS, epochs = 100 } = options.gradientDescent;
  check('BAD_OPTION', 'the option learningRate', positive, learningRate);
  if (options.l1Ratio && options.C === undefined) {
    const message = 'gradientDescent has no penalty without C. Give C beside l1Ratio.';
    throw new TextlogitError('BAD_OPTION', message);
  }
  return { learningRate, batchSize: Math.min(batchSize, ALL_ROWS), epochs };
}

function readAlpha({ naiveBayes }: TrainOptions): number | undefined {
  if (typeof naiveBayes !== 'object') return naiveBayes ? 1 : undefined;
  checkOptions('naiveBayes', { alpha: numberFrom(1e-12, 1e12) }, naiveBayes);
  return naiveBayes.alpha ?? 1;
}

/** Checks how options that have passed `TRAIN_RULES` go together, and fills in the rest. */
export function settingsFrom(given: TrainOptions): Settings {
  const reading = Object.keys(READING_RULES) as (keyof TrainOptions)[];
  const isGiven = (value: unknown) => value !== undefined;
  refuseBeside(given, 'base', reading, 'the base model decides how text is read', isGiven);
  const counting = 'Naive Bayes only counts, with no penalty, solver or starting point';
  refuseBeside(given, 'naiveBayes', ['C', 'l1Ratio', 'gradientDescent', 'base'], counting);

  const options: TrainOptions = { ...(given.preset && CLASSIC) };
  if (given.naiveBayes) options.gradientDescent = false;
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined) Object.assign(options, { [key]: value as unknown });
  }
  const instead = 'class counts take the place of n-grams. Set classCounts to false';
  refuseBeside(options, 'classCounts', ['wordNgrams', 'charNgrams', 'foldLexicons'], instead);

  const classCounts = options.classCounts ?? false;
  return {
    isTweet: options.tokenizer === 'tweet',
    stem: options.stem ?? false,
    stopWords: options.stopWords ?? false,
    negation: options.negation ?? false,
    contrast: options.contrast ?? false,
    wordNgrams: !classCounts && options.wordNgrams,
    charNgrams: !classCounts && options.charNgrams,
    classCounts,
    lexicons: Object.entries(options.lexicons ?? {}).map(([name, lexicon]) =>
      readLexicon(name, lexicon, options.naiveBayes ? 0 : -1e9),
    ),
    foldLexicons: options.foldLexicons ?? false,
    C: options.C,
    l1Ratio: options.l1Ratio ?? 0,
    isBalanced: options.classWeight === 'balanced',
    gradientDescent: readDescent(options),
    naiveBayesAlpha: readAlpha(options),
  };
}
