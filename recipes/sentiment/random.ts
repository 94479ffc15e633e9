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

/** Draws items, each with a chance in proportion to its weight. */
export function sampler<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
  random: Random,
): () => Item {
  let total = 0;
  const ends = items.map((item) => (total += weightOf(item)));
  return () => {
    const target = random() * total;
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? total) > target) high = middle;
      else low = middle + 1;
    }
    return pick(items, () => (low + 0.5) / items.length);
  };
}

/** About this share of the items. A larger share holds those of a smaller one. */
export function sample<Item>(items: readonly Item[], share: number): Item[] {
  const random = seededRandom();
  return items.filter(() => random() < share);
}
