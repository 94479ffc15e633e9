/** The sets on which learning from few rows is measured. */
export const fewRowSets = [
  'banking77',
  'clinc150',
  'hwu64',
  'trec',
  '20newsgroups',
  'sst2',
  'tweeteval-sentiment',
  'finance-tweets',
];

/** `count` rows at even steps, starting at `shift` of a step. */
export function evenly(rows, count, shift = 0) {
  if (count >= rows.length) return rows;
  return Array.from(
    { length: count },
    (_, i) => rows[Math.floor(((i + shift) * rows.length) / count)],
  );
}

export const labelsOf = (rows) => [...new Set(rows.map((row) => row.label))].sort();

/** Three training sets with `count` rows of each label, each a third of a step further on. */
export function draws(rows, count) {
  const byLabel = labelsOf(rows).map((label) => rows.filter((row) => row.label === label));
  return [0, 1, 2].map((third) => byLabel.flatMap((own) => evenly(own, count, third / 3)));
}

/** One row for each label, whose text is its name. */
export const nameRows = (rows) =>
  labelsOf(rows).map((label) => ({ text: label.replace(/[_.]/g, ' '), label }));
