import { sentimentBytes } from './embedded/sentiment-bytes.js';
import { at } from './engine/engine.js';
import { sharedInstance } from './engine/instance.js';
import { openModel } from './model/model.js';
import { HEAD, readPrediction, type ResultReader } from './model/results.js';
import type { SentimentModel } from './types.js';

export type { Sentiment, SentimentModel } from './types.js';

/** The labels are negative, neutral and positive, in that order. */
const readWithScore: ResultReader = (labels, numbers, start, threshold) => {
  const { label, probability, coverage } = readPrediction(labels, numbers, start, threshold);
  const score = at(numbers, start + HEAD + 2) - at(numbers, start + HEAD);
  return { label, probability, coverage, score };
};

/** The built-in model of English sentiment. It makes no request. */
export async function loadSentiment(): Promise<SentimentModel> {
  return openModel(await sharedInstance(), sentimentBytes(), readWithScore) as SentimentModel;
}
