// What a model says of every row.
import type { AnyModel, Fields } from 'textlogit';
import type { AnyPrediction } from 'textlogit/table';
import { integer } from '../ui/format.js';
import type { Corpus } from './corpus.js';
import type { Learnt } from './learning.js';
import type { Pace } from './pace.js';

const BATCH_ROWS = 250;

export interface Verdicts extends Learnt {
  /** By row. An empty row has none. */
  predictions: (AnyPrediction | undefined)[];
  confidences: Float32Array;
}

/** Of several labels, the least sure one counts; of none, the likeliest one's absence. */
function confidenceOf(prediction: AnyPrediction, model: AnyModel, input: Fields): number {
  if ('probability' in prediction) return prediction.probability;
  return prediction.probabilities.at(-1) ?? 1 - model.rank(input, 1)[0]!.probability;
}

export async function judge({ inputs }: Corpus, { model, trained }: Learnt, pace: Pace) {
  const predictions: Verdicts['predictions'] = [];
  const confidences = new Float32Array(inputs.length);
  for (let at = 0; at < inputs.length; at += BATCH_ROWS) {
    const batch = inputs.slice(at, at + BATCH_ROWS);
    // Plain strings take the library's fastest path.
    const made = model.predictBatch(batch.flatMap((it) => (it?.features ? it : (it?.text ?? []))));
    let next = 0;
    for (const input of batch) {
      const prediction = input && made[next++]!;
      if (prediction) confidences[predictions.length] = confidenceOf(prediction, model, input);
      predictions.push(prediction);
    }
    const name = `Labelling: ${integer(at)} of ${integer(inputs.length)} rows`;
    await pace.breathe({ name, fraction: at / inputs.length });
  }
  return { model, trained, predictions, confidences };
}
