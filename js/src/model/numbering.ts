/** Numbers things in the order of their arrival. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  readonly #numbers = new Map<Item, number>();

  constructor(items: readonly Item[] = []) {
    for (const item of items) this.add(item);
  }

  find(item: Item): number | undefined {
    return this.#numbers.get(item);
  }

  add(item: Item): number {
    let number = this.#numbers.get(item);
    if (number === undefined) this.#numbers.set(item, (number = this.items.push(item) - 1));
    return number;
  }
}
