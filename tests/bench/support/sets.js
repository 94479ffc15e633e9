import { readSet } from '../../support/data.js';

export const speedSets = ['tweeteval-sentiment', 'sst2', 'banking77', 'clinc150', 'imdb'];

/** A split's rows, with only the fields that a classifier takes. */
export const rowsOf = (name, split) =>
  readSet(name, split).map(({ text, label, labels }) =>
    labels ? { text, labels } : { text, label },
  );

export const textsOf = (rows) => rows.map((row) => row.text);
