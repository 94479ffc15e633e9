import type { AnyPrediction } from 'textlogit/table';

/** A prediction of either kind of model as a list: each label given, with its probability. */
export function answers(prediction: AnyPrediction): { label: string; probability: number }[] {
  return 'labels' in prediction
    ? prediction.labels.map((label, i) => ({
        label: String(label),
        probability: prediction.probabilities[i]!,
      }))
    : [{ label: String(prediction.label), probability: prediction.probability }];
}
