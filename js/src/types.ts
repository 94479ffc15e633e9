/** A class name. It comes back exactly as it was given. */
export type Label = string | number | boolean;

/** A number, or a category. Null and undefined stand for a value that is missing. */
export type FeatureValue = number | string | boolean | null | undefined;

/** Hand-built features by name, or a vector whose positions are the names. */
export type Features =
  | Readonly<Record<string, FeatureValue>>
  | readonly (number | null | undefined)[]
  | Float32Array
  | Float64Array;

/** Text, features or both. */
export interface Fields {
  text?: string;
  features?: Features;
}

/** What a model classifies. */
export type Input = string | Fields;

interface RowFields extends Fields {
  /** How much the row counts in training; 1 by default. */
  weight?: number;
  /** Rows of one group, such as a thread or a customer, stay in one fold. */
  group?: string | number | null;
}

/** A row with one label. */
export interface Example<L extends Label = Label> extends RowFields {
  label: L;
}

/** A row with any number of labels. */
export interface MultiLabelExample<L extends Label = Label> extends RowFields {
  labels: readonly L[];
}

export type Rows<Row> = Iterable<Row> | AsyncIterable<Row>;

export interface Progress {
  phase: 'reading' | 'tuning' | 'fitting' | 'packing';
  /** The share of the whole job that is done. It never falls, and ends at 1. */
  fraction: number;
  /** The mean loss on the training rows in the latest pass; null before the first. */
  loss: number | null;
}

/** The shortest and the longest n-gram. */
export type NgramRange = readonly [min: number, max: number];

/** A list of words, which score 1 each, or a score for each word. */
export type Lexicon = readonly string[] | Readonly<Record<string, number>>;

export interface GradientDescentOptions {
  learningRate: number;
  /** Rows for each update: 1 is stochastic descent. All rows by default. */
  batchSize?: number;
  /** Passes over the rows; 100 by default. */
  epochs?: number;
}

/** Notes of your own on a model. They must be fit for JSON. */
export type Metadata = Readonly<Record<string, unknown>>;

/** One language's word vectors: the default export of `textlogit/vectors/LANG`. */
export interface WordVectors {
  /** Its code, such as `'en'`. */
  readonly language: string;
}

export interface TrainOptions {
  /** The course method. Options given beside it replace its settings. */
  preset?: 'classic';
  /** A model to continue from. It fixes how text is read, and is left unchanged. */
  base?: AnyModel;
  /** Lets the model know words that are in no row, and learn from the labels' names too. */
  vectors?: WordVectors | readonly WordVectors[];
  /** With `vectors`, the label of text that is like no row. Rows may have it too. */
  fallbackLabel?: Label;

  /** `'unicode'` by default; `'tweet'` is the course's cleaning and NLTK's TweetTokenizer. */
  tokenizer?: 'unicode' | 'tweet';
  /** Words to drop. `true` is NLTK's English list and ASCII punctuation. */
  stopWords?: boolean | readonly string[];
  /** Applies the Porter stemmer. */
  stem?: boolean;
  /** Words that negate the next few. `true` is an English list. */
  negation?: boolean | readonly string[];
  /** Words such as "but", which set aside the clause before them. `true` is an English list. */
  contrast?: boolean | readonly string[];
  /** Words that negate the few before them, such as Turkish "değil". */
  postNegation?: readonly string[];
  /** Words such as "if only", after which a clause is not said to be the case. */
  wishes?: readonly string[];
  /** Words that end a negation and open no scope, such as "and" and "not only". */
  scopeEnds?: readonly string[];

  /** `[1, 2]` by default. */
  wordNgrams?: NgramRange | false;
  /** Character n-grams inside each word; `[2, 5]` by default. */
  charNgrams?: NgramRange | false;
  /** In place of n-grams, one feature a label: the sum of the words' counts under that label. */
  classCounts?: boolean;
  /** One feature for each word list: the sum of its scores over the text. */
  lexicons?: Readonly<Record<string, Lexicon>>;
  /** Learns the lexicons into the words' own weights, and leaves the lists out of the model. */
  foldLexicons?: boolean;

  /** The inverse strength of the penalty. When it is given, nothing is tuned or calibrated. */
  C?: number;
  /** The L1 share of the penalty: 0 (the default) is L2, 1 is L1, between is elastic net. */
  l1Ratio?: number;
  /** Gives every label the same total weight. */
  classWeight?: 'balanced';
  /** Fits by plain gradient descent, with no penalty unless `C` is given. */
  gradientDescent?: GradientDescentOptions | false;
  /** Fits multinomial Naive Bayes. `alpha` is the added count, 1 by default. */
  naiveBayes?: boolean | { alpha?: number };

  /** Is kept in the model file. By default, that of `base`. */
  metadata?: Metadata;

  onProgress?: (progress: Progress) => void;
  /** Cancels training with an AbortError. */
  signal?: AbortSignal;
}

export interface CrossValidateOptions extends TrainOptions {
  /** 5 by default. */
  folds?: number;
  /** Decides which rows share a fold; 0 by default. */
  seed?: number;
}

/** Rows that are split for cross-validation. The same rows and options split alike in any thread. */
export interface Folds {
  readonly count: number;
  /** The file of the model that is trained without this fold, counted from 0. */
  train(fold: number): Promise<Uint8Array<ArrayBuffer>>;
  /** Judges each fold in turn by its model's file, which `train` gives by default. Call it once. */
  report(fileOf?: (fold: number) => Promise<Uint8Array>): Promise<Report | MultiLabelReport>;
  dispose(): void;
}

export interface PredictOptions {
  /** The least probability at which a label is given. */
  threshold?: number;
}

export interface Prediction<L extends Label | null = Label> {
  /** The likeliest label, or null when its probability is below the threshold. */
  label: L;
  probability: number;
  /** The share of the text's tokens that the model knows. */
  coverage: number;
  /** P(positive) − P(negative), if the model's labels are negative, neutral and positive. */
  score?: number;
}

export interface MultiLabelPrediction<L extends Label = Label> {
  /** The labels that reach the threshold, likeliest first. */
  labels: L[];
  probabilities: number[];
  coverage: number;
}

/** A sentence, or a part of one on either side of a word such as "but". */
export interface Segment {
  /** The slice of the whole text from `start` to `end`. */
  text: string;
  start: number;
  end: number;
}

export interface RankedLabel<L extends Label = Label> {
  label: L;
  probability: number;
}

export interface ExplanationPart {
  /** A slice of the input text, or the name of a hand-built feature. */
  text: string;
  /** Offsets into the input text. Both are 0 for a hand-built feature. */
  start: number;
  end: number;
  weight: number;
}

export interface Explanation<L extends Label = Label> {
  label: L;
  bias: number;
  /** `bias` plus the weights of all parts. */
  logit: number;
  /** The text's tokens in order, then the hand-built features. */
  parts: ExplanationPart[];
}

export interface TopFeature {
  /** A word, a phrase, or the name of a feature. */
  text: string;
  weight: number;
}

/** One number for each label; or, for two exclusive labels, one for the log-odds of the second. */
export type WeightRow = number[];

/** What is done to a feature's value before its weights multiply it. */
export interface FeatureTransform {
  /** The value is clipped to these. */
  low?: number;
  high?: number;
  /** Then this is taken from it. A missing value counts as the centre. */
  centre?: number;
  /** Further than this from the centre, it grows only by its logarithm. */
  knee?: number;
  /** Having a value at all sets the feature `name=given`. */
  marksPresence?: boolean;
}

export interface Weights<L extends Label = Label> {
  labels: L[];
  bias: WeightRow;
  /** Hand-built features. */
  features: Record<string, WeightRow>;
  /** Of the features that have one. */
  transforms: Record<string, FeatureTransform>;
  lexicons: Record<string, WeightRow>;
  /** The sums of `classCounts`, in the order of `labels`. */
  classCounts: WeightRow[];
  wordNgrams: Record<string, WeightRow>;
  charNgrams: Record<string, WeightRow>;
  /** What word vectors gave to words and pairs, if the model was trained with them. */
  wordVectors?: Record<string, WeightRow>;
}

/** What `fromWeights` takes. A lone number stands for a row of one. */
export interface GivenWeights<L extends Label = Label> {
  labels: readonly L[];
  bias: number | readonly number[];
  features: Readonly<Record<string, number | readonly number[]>>;
  transforms?: Readonly<Record<string, FeatureTransform>>;
}

export interface LabelFigures<L extends Label = Label> {
  label: L;
  precision: number;
  recall: number;
  f1: number;
  /** How many rows carry the label. */
  support: number;
}

interface ReportBase<L extends Label> {
  rows: number;
  /** The share of rows that are wholly right. */
  accuracy: number;
  /** Its 95% interval. */
  accuracyInterval: [low: number, high: number];
  /** What always giving the commonest label would score. */
  baselineAccuracy: number;
  /** How many rows are copies or near-copies of an earlier one. */
  copies: number;
  /** How many of those have other labels than the first of their kind. */
  conflictingCopies: number;
  macroF1: number;
  /** Labels that the model lacks are left out of it. */
  logLoss: number;
  /** The expected calibration error of the top label, in ten bins of equal width. */
  calibrationError: number;
  /** The model's labels, then the unknown ones. */
  perLabel: LabelFigures<L>[];
  /** Labels in the rows that the model lacks. Their rows count as wrong. */
  unknownLabels: L[];
}

export interface Mistake<L extends Label = Label> {
  /** The row's position among the examples, counted from 0. */
  row: number;
  label: L;
  /** The probability of the given label. */
  probability: number;
  predicted: L;
  predictedProbability: number;
}

export interface ThresholdFigures {
  threshold: number;
  /** The share of rows that get a label at this threshold. */
  answered: number;
  /** The accuracy on those rows; null when there are none. */
  accuracy: number | null;
}

export interface Report<L extends Label = Label> extends ReportBase<L> {
  /** `confusion[given][predicted]` counts rows, in the order of `perLabel`. */
  confusion: number[][];
  /** Ordered by the probability of the given label, lowest first. */
  mistakes: Mistake<L>[];
  /** For thresholds 0, 0.05, ... 0.95. */
  thresholds: ThresholdFigures[];
}

export interface MultiLabelMistake<L extends Label = Label> {
  /** The row's position among the examples, counted from 0. */
  row: number;
  labels: L[];
  /** The lowest probability of any given answer: a label's presence or its absence. */
  probability: number;
  predicted: L[];
}

export interface MultiLabelReport<L extends Label = Label> extends ReportBase<L> {
  microF1: number;
  /** The share of rows that carry their top-ranked label. */
  precisionAtOne: number;
  /** `[[true negatives, false positives], [false negatives, true positives]]` for each label. */
  confusion: number[][][];
  /** Ordered by `probability`, lowest first. */
  mistakes: MultiLabelMistake<L>[];
}

interface ModelBase<L extends Label> {
  readonly labels: readonly L[];
  /** Whether it has learnt from hand-built `features`. */
  readonly hasFeatures: boolean;
  /** What `train` was given to keep. */
  readonly metadata: Metadata | undefined;
  /** The `k` likeliest labels, best first; all by default. */
  rank(input: Input, k?: number): RankedLabel<L>[];
  /** Each token's and feature's share of the logit of `label`, by default the likeliest. */
  explain(input: Input, label?: L): Explanation<L>;
  /** The `n` words, phrases and features that speak most for a label; 10 by default. */
  topFeatures(label: L, n?: number): TopFeature[];
  /** The positions of the `count` inputs most worth labelling next, with no two copies. */
  suggest(inputs: Iterable<Input>, count: number): number[];
  weights(): Weights<L>;
  /** The model file. With `maxBytes`, pruned and quantised to fit. */
  save(options?: { maxBytes?: number }): Uint8Array<ArrayBuffer>;
  /** Frees the model's memory now, rather than when it is garbage-collected. */
  dispose(): void;
  [Symbol.dispose](): void;
}

/** A model that gives each input one label. `Extra` is what its predictions add. */
export interface Model<L extends Label = Label, Extra = unknown> extends ModelBase<L> {
  readonly multiLabel: false;
  predict(input: Input): Prediction<L> & Extra;
  predict(input: Input, options?: PredictOptions): Prediction<L | null> & Extra;
  predictBatch(inputs: Iterable<Input>): (Prediction<L> & Extra)[];
  predictBatch(inputs: Iterable<Input>, options?: PredictOptions): (Prediction<L | null> & Extra)[];
  /** Each sentence with its own prediction, cut again where it turns. */
  segments(text: string): (Segment & Prediction<L> & Extra)[];
  segments(text: string, options?: PredictOptions): (Segment & Prediction<L | null> & Extra)[];
  evaluate(examples: Iterable<Example>): Report;
}

/** A model that gives each input any number of labels. */
export interface MultiLabelModel<L extends Label = Label> extends ModelBase<L> {
  readonly multiLabel: true;
  predict(input: Input, options?: PredictOptions): MultiLabelPrediction<L>;
  predictBatch(inputs: Iterable<Input>, options?: PredictOptions): MultiLabelPrediction<L>[];
  /** Each sentence with its own prediction, cut again where it turns. */
  segments(text: string, options?: PredictOptions): (Segment & MultiLabelPrediction<L>)[];
  evaluate(examples: Iterable<MultiLabelExample>): MultiLabelReport;
}

export type AnyModel = Model | MultiLabelModel;

export type Sentiment = 'negative' | 'neutral' | 'positive';

/** A model whose labels are the three sentiments, so that every prediction has a `score`. */
export type SentimentModel = Model<Sentiment, { score: number }>;

/** Where `load` finds a model file. A string is a URL. */
export type ModelSource = ArrayBuffer | ArrayBufferView | Blob | Response | URL | string;
