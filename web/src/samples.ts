// Made-up rows, model-labelled. Each has its text first and its label last.
import reviews from '../samples/reviews.csv?raw';
import tickets from '../samples/tickets.csv?raw';
import type { Work } from './work/work.js';

export interface Sample {
  title: string;
  description: string;
  file: File;
  choices: Partial<Work>;
}

const withoutLabels = (csv: string) => csv.replace(/,\w+$/gm, '');

const names = ['account', 'billing', 'bug', 'delivery', 'returns'];

export const SAMPLES = {
  teach: {
    title: 'Sort by names alone',
    description: '300 support tickets with no labels, and five names to sort them under.',
    file: new File([withoutLabels(tickets)], 'inbox.csv'),
    choices: { method: 'names', lessons: { names: { names, renames: [], answers: [] } } },
  },
  sentiment: {
    title: 'Read the sentiment',
    description: '80 café reviews: what is praised, what is blamed, and at which branch.',
    file: new File([withoutLabels(reviews)], 'reviews.csv'),
    choices: { method: 'sentiment' },
  },
  train: {
    title: 'Learn from labelled rows',
    description: 'The tickets with a column of labels, to train on and to check.',
    file: new File([tickets], 'tickets.csv'),
    choices: { method: 'column' },
  },
} satisfies Record<string, Sample>;

export const LABELLED_REVIEWS: Work = {
  source: { id: 'reviews', file: new File([reviews], 'reviews.csv') },
  reading: {},
  method: 'column',
  lessons: {},
};
