/** Gives numbers in [0, 1). */
export type Random = () => number;

/** Park and Miller's minimal standard generator, so that every rebuild sees the same rows. */
export function seededRandom(): Random {
  const modulus = 2 ** 31 - 1;
  let state = 20_240_517;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}
