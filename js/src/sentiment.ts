import sentiment from './data/sentiment.js';
import { fromBase64 } from './embedded/base64.js';
import { modelEngine } from './engine/small.js';
import { openModel } from './model/model.js';
import type { SentimentModel } from './types.js';

export type { Sentiment, SentimentModel } from './types.js';

/** The built-in model of English sentiment. It makes no request. */
export async function loadSentiment(): Promise<SentimentModel> {
  return openModel(await modelEngine().sharedInstance(), fromBase64(sentiment)) as SentimentModel;
}
