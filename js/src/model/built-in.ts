import { fromBase64 } from '../embedded/base64.js';
import { modelEngine } from '../engine/small.js';
import type { SentimentModel } from '../types.js';
import { openModel } from './model.js';

/** Opens a sentiment model that the package holds as Base64. */
export async function openSentiment(base64: string): Promise<SentimentModel> {
  return openModel(await modelEngine().sharedInstance(), fromBase64(base64)) as SentimentModel;
}
