// The built-in sentiment model that suits some texts.
import type { SentimentModel } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { multilingualFor } from 'textlogit/table';

export interface ChosenSentiment {
  model: SentimentModel;
  /** The module that it comes from. */
  entry: string;
  notice?: string;
}

const NOTICES = {
  multilingual:
    'The English model lacks many of these words, so this is the multilingual sentiment model.',
  missing:
    'This may not be English, but the multilingual model could not be fetched, so the English one answers. It needs a connection the first time.',
};

let english: Promise<SentimentModel> | undefined;
let multilingual: SentimentModel | undefined;

const loadMultilingual = async () =>
  (multilingual ??= await (await import('textlogit/sentiment/multilingual')).loadSentiment());

export async function sentimentFor(texts: readonly string[]): Promise<ChosenSentiment> {
  const plain = { model: await (english ??= loadSentiment()), entry: 'textlogit/sentiment' };
  return multilingualFor(texts, plain.model, loadMultilingual).then(
    (model) =>
      model
        ? { model, entry: 'textlogit/sentiment/multilingual', notice: NOTICES.multilingual }
        : plain,
    () => ({ ...plain, notice: NOTICES.missing }),
  );
}
