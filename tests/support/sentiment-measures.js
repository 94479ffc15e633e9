import assert from 'node:assert/strict';

export const mean = (values) =>
  values.reduce((sum, value) => sum + Number(value), 0) / values.length;

export function assertShare(t, share, least, name = t.name) {
  t.diagnostic(`${name}: ${(100 * share).toFixed(1)}%`);
  assert.ok(share >= least, `${share} is below ${least}`);
}

/** The mean of both polar labels' recalls by the sign of the score, where zero counts half. */
export function meanPolarRecall(rows, score) {
  const recall = (label, sign) =>
    mean(
      rows
        .filter((row) => row.label === label)
        .map(({ text }) => (sign * Math.sign(score(text)) + 1) / 2),
    );
  return (recall('positive', 1) + recall('negative', -1)) / 2;
}
