import { sentimentBytes } from './embedded/sentiment-bytes.js';
import { at } from './engine.js';
import { sharedInstance } from './instance.js';
import { openModel, readPrediction, type ResultReader } from './model.js';
import type { SentimentModel } from './types.js';

export type { Sentiment, SentimentModel } from './types.js';

/** The labels are negative, neutral and positive, in that order. */
const readWithScore: ResultReader = (labels, numbers, start, threshold) => {
  const { label, probability, coverage } = readPrediction(labels, numbers, start, threshold);
  return { label, probability, coverage, score: at(numbers, start + 4) - at(numbers, start + 2) };
};

/** The built-in model of English sentiment. It makes no request. */
export async function loadSentiment(): Promise<SentimentModel> {
  return openModel(await sharedInstance(), sentimentBytes(), readWithScore) as SentimentModel;
}
