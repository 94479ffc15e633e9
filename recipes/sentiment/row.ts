import type { Sentiment } from 'textlogit';

export interface Row {
  text: string;
  label: Sentiment;
  weight?: number;
}

export const sentiments: readonly Sentiment[] = ['negative', 'neutral', 'positive'];
