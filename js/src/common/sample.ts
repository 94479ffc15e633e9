/** At most `size` items, from all over the list. */
export function evenSample<Item>(items: readonly Item[], size: number): Item[] {
  const length = Math.min(items.length, size);
  return Array.from({ length }, (_, i) => items[Math.floor((i * items.length) / length)] as Item);
}
