// The built-in sentiment model that suits some texts.
import type { SentimentModel } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';

export interface ChosenSentiment {
  model: SentimentModel;
  /** The module that it comes from. */
  entry: string;
  notice?: string;
}

let english: Promise<SentimentModel> | undefined;

/** A model that knows less of the words than this is guessing. */
const LEAST_COVERAGE = 0.5;

export async function sentimentFor(texts: readonly string[]): Promise<ChosenSentiment> {
  const model = await (english ??= loadSentiment());
  const sample = texts.slice(0, 100).join('\n');
  const isForeign = sample.trim() !== '' && model.predict(sample).coverage < LEAST_COVERAGE;
  const notice = isForeign ? 'The sentiment model reads English alone.' : undefined;
  return { model, entry: 'textlogit/sentiment', notice };
}
