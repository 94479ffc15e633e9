const BATCH_ROWS = 1000;

/** Looks at the start of a stream without using it up. */
export class Lookahead<Item> implements AsyncIterable<Item> {
  readonly seen: Item[] = [];
  readonly #rest: AsyncIterator<Item> | Iterator<Item>;

  constructor(source: AsyncIterable<Item> | Iterable<Item>) {
    this.#rest =
      Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  }

  /** Reads on until `seen` is enough or the stream ends. */
  async readUntil(isEnough: (seen: Item[]) => boolean): Promise<Item[]> {
    while (!isEnough(this.seen)) {
      const next = await this.#rest.next();
      if (next.done) break;
      this.seen.push(next.value);
    }
    return this.seen;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
    try {
      yield* this.seen.splice(0);
      for (let next = await this.#rest.next(); !next.done; next = await this.#rest.next())
        yield next.value;
    } finally {
      await this.#rest.return?.();
    }
  }
}

export function totalLength(items: readonly { length: number }[]): number {
  return items.reduce((sum, item) => sum + item.length, 0);
}

/** Safari cannot iterate a `ReadableStream` by itself. */
export async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

/** Rows that are all at hand, in batches. */
export function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH_ROWS) yield items.slice(at, at + BATCH_ROWS);
}
