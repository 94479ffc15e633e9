// How a model reads one text.
import type { AnyModel, ExplanationPart, Fields, Label } from 'textlogit';
import type { AnyPrediction } from 'textlogit/table';

const MOST_TINTS = 300;
const LEAST_WEIGHT = 0.05;

export const labelsOf = (prediction: AnyPrediction): string[] =>
  ('labels' in prediction ? prediction.labels : [prediction.label]).map(String);

export const isSentiment = (labels: readonly Label[]) =>
  labels.length <= 3 && labels.includes('positive') && labels.includes('negative');

/**
 * The words that pull towards `label` or away from it, strongest first. Sentiment is always weighed
 * between positive and negative.
 */
export function weighWords(model: AnyModel, input: Fields, label?: Label): ExplanationPart[] {
  const hasPoles = isSentiment(model.labels);
  const against = hasPoles ? model.explain(input, 'negative').parts : [];
  return model
    .explain(input, hasPoles ? 'positive' : label)
    .parts.map((part, i) => ({ ...part, weight: part.weight - (against[i]?.weight ?? 0) }))
    .filter(({ weight }) => Math.abs(weight) >= LEAST_WEIGHT)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, MOST_TINTS);
}

export interface LabelledSegment {
  start: number;
  end: number;
  labels: string[];
}

/** None where a vector of features is needed, which a part of a text does not have. */
export const segmentsOf = (model: AnyModel, { text = '', features }: Fields): LabelledSegment[] =>
  Array.isArray(features)
    ? []
    : model.segments(text).map((it) => ({ start: it.start, end: it.end, labels: labelsOf(it) }));
