import sentiment from './data/sentiment.js';
import { openSentiment } from './model/built-in.js';
import type { SentimentModel } from './types.js';

export type { Sentiment, SentimentModel } from './types.js';

/** The built-in model of English sentiment. It makes no request. */
export function loadSentiment(): Promise<SentimentModel> {
  return openSentiment(sentiment);
}
