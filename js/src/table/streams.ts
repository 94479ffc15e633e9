/** Looks at the start of a stream without using it up. */
export class Lookahead<Item> implements AsyncIterable<Item> {
  readonly seen: Item[] = [];
  readonly #rest: AsyncIterator<Item>;

  constructor(source: AsyncIterable<Item>) {
    this.#rest = source[Symbol.asyncIterator]();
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
      yield* { [Symbol.asyncIterator]: () => this.#rest };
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

export function streamOf<Chunk>(chunks: AsyncIterable<Chunk>): ReadableStream<Chunk> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    async cancel() {
      await iterator.return?.();
    },
  });
}
