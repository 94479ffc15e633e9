const DECIMALS = 3;
const MOST_DECIMALS = 15;

const fixed = (value: number, maximumFractionDigits: number) =>
  // Adding zero turns −0 into 0.
  (Number(value.toFixed(maximumFractionDigits)) + 0)
    .toLocaleString('en', { maximumFractionDigits })
    .replace('-', '−');

/** A weighted sum, with the fewest decimals at which the printed numbers give the printed total. */
export function printSum(weights: readonly number[], features: readonly number[], total: number) {
  const byHand = (decimals: number) =>
    weights.reduce((sum, weight, i) => sum + Number(weight.toFixed(decimals)) * features[i]!, 0);
  let decimals = DECIMALS;
  while (decimals < MOST_DECIMALS && fixed(byHand(decimals), DECIMALS) !== fixed(total, DECIMALS)) {
    decimals++;
  }
  const terms = weights.map(
    (weight, i) => `${fixed(weight, decimals)} × ${fixed(features[i]!, 0)}`,
  );
  return `${terms.join(' + ').replaceAll('+ −', '− ')} = ${fixed(total, DECIMALS)}`;
}
