/** Counts how often each key is added. */
export class Tally<Key> {
  readonly #counts = new Map<Key, number>();

  constructor(keys: Iterable<Key> = []) {
    for (const key of keys) this.add(key);
  }

  add(key: Key): void {
    this.#counts.set(key, this.of(key) + 1);
  }

  of(key: Key): number {
    return this.#counts.get(key) ?? 0;
  }

  commonestFirst(): [key: Key, count: number][] {
    return [...this.#counts].sort(([, a], [, b]) => b - a);
  }
}
