import { pipeline } from '@huggingface/transformers';
import { train } from '../../../js/dist/index.js';

/** all-MiniLM-L6-v2 in 8 bits: a function from a text to its embedding. */
export async function loadMiniLm() {
  const extract = await pipeline('feature-extraction', 'Xenova/all-MiniLM-L6-v2', {
    dtype: 'q8',
    session_options: { intraOpNumThreads: 1 },
  });
  // The model was trained on 256 word pieces at most, which is about this many characters.
  return async (text) =>
    (await extract(text.slice(0, 1000), { pooling: 'mean', normalize: true })).data;
}

/** Gives a function like `train`: logistic regression on the embeddings, each computed once. */
export function miniLmTrainer(embed) {
  const known = new Map();
  const inputOf = async (text) => {
    if (!known.has(text)) known.set(text, { features: await embed(text) });
    return known.get(text);
  };
  return async (rows, test) => {
    const embedded = [];
    for (const { text, label } of rows) embedded.push({ ...(await inputOf(text)), label });
    for (const { text } of test) await inputOf(text);
    const model = await train(embedded, { C: 16 });
    return { predict: (text) => model.predict(known.get(text)), dispose: () => model.dispose() };
  };
}
