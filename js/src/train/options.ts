// The types of the training options. Their ranges, clashes and defaults are in src/train/options.cpp.

import {
  aNumber,
  check,
  checkOptions,
  isLabel,
  isRecord,
  oneOf,
  refuse,
  show,
  type Rule,
} from '../common/checks.js';
import type { Lexicon, TrainOptions, WordVectors } from '../types.js';
import { distinctTables, vectorsRule } from './vectors.js';

/** Training options as the engine reads them. */
export interface Settings extends Omit<TrainOptions, 'lexicons' | 'vectors'> {
  vectors: WordVectors[];
  lexicons: { name: string; words: readonly string[]; scores: number[] }[] | undefined;
}

const isWordList = (value: unknown): value is string[] =>
  Array.isArray(value) && Array.from(value).every((word) => typeof word === 'string');
const flag = oneOf(true, false);
const whole: Rule = {
  expected: 'a whole number',
  holds: (value) => Number.isInteger(value) || value === Infinity,
};
const choice: Rule = { expected: 'a string', holds: (value) => typeof value === 'string' };
const words: Rule = {
  expected: 'true, false or an array of strings',
  holds: (value) => typeof value === 'boolean' || isWordList(value),
};
const cues: Rule = { expected: 'an array of strings', holds: isWordList };
const range: Rule = {
  expected: 'false or [min, max], in whole numbers',
  holds: (value) =>
    value === false ||
    (Array.isArray(value) && value.length === 2 && Array.from(value).every(whole.holds)),
};

export const TRAIN_RULES: Record<keyof TrainOptions, Rule> = {
  preset: choice,
  tokenizer: choice,
  stopWords: words,
  stem: flag,
  negation: words,
  contrast: words,
  postNegation: cues,
  wishes: cues,
  scopeEnds: cues,
  wordNgrams: range,
  charNgrams: range,
  classCounts: flag,
  lexicons: { expected: 'an object of word lists', holds: isRecord },
  foldLexicons: flag,
  base: {
    expected: 'a model',
    holds: (value) => typeof (value as { save?: unknown } | null)?.save === 'function',
  },
  vectors: vectorsRule,
  fallbackLabel: { expected: 'a string, a finite number or a boolean', holds: isLabel },
  C: aNumber,
  l1Ratio: aNumber,
  classWeight: { ...choice, expected: '"balanced"' },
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

function readLexicon([name, lexicon]: [string, Lexicon]) {
  if (isWordList(lexicon)) return { name, words: lexicon, scores: [] };
  const title = `the lexicon ${show(name)}`;
  if (!isRecord(lexicon)) {
    refuse('BAD_OPTION', title, 'an array of words or an object of scores', lexicon);
  }
  for (const [word, score] of Object.entries(lexicon)) {
    if (typeof score === 'number') continue;
    refuse('BAD_OPTION', `the score of ${show(word)} in ${title}`, 'a number', score);
  }
  return { name, words: Object.keys(lexicon), scores: Object.values(lexicon) };
}

/** Checks the types within options that have passed `TRAIN_RULES`. */
export function settingsFrom(options: TrainOptions): Settings {
  const { gradientDescent, naiveBayes, lexicons } = options;
  if (gradientDescent) {
    const rules = { learningRate: aNumber, batchSize: whole, epochs: whole };
    checkOptions('gradientDescent', rules, gradientDescent);
    check('BAD_OPTION', 'the option learningRate', aNumber, gradientDescent.learningRate);
  }
  if (typeof naiveBayes === 'object') checkOptions('naiveBayes', { alpha: aNumber }, naiveBayes);
  return {
    ...options,
    vectors: distinctTables(options.vectors),
    lexicons: lexicons && Object.entries(lexicons).map(readLexicon),
  };
}
