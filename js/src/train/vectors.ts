import { isRecord, type Rule } from '../common/checks.js';
import { fromBase64 } from '../embedded/base64.js';
import type { Engine, Handle } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { fullEngine } from '../engine/full.js';
import type { WordVectors } from '../types.js';
import { Job, STEP_WORK } from './job.js';

/** A handle as js/scripts/embed-tables.ts writes it. */
interface Table extends WordVectors {
  base64(): string;
}

const isTable = (value: unknown) => isRecord(value) && typeof value.base64 === 'function';

export const vectorsRule: Rule = {
  expected: "the default export of 'textlogit/vectors/LANG', or an array of those",
  holds: (value) => (Array.isArray(value) ? Array.from(value).every(isTable) : isTable(value)),
};

/** One for each language, in an order that does not depend on the caller's. */
export function distinctTables(given: WordVectors | readonly WordVectors[] = []): WordVectors[] {
  const byLanguage = new Map([given].flat().map((table) => [table.language, table]));
  return [...byLanguage.values()].sort((a, b) => (a.language < b.language ? -1 : 1));
}

async function decode(table: Table): Promise<Uint8Array> {
  const instance = await fullEngine.newInstance();
  const decoding = instance.checked(instance.engine.startDecoding(fromBase64(table.base64())));
  for (const job = new Job({}); ;) {
    const image = instance.checked(decoding.step());
    if (image) {
      decoding.delete();
      fullEngine.recycle(instance);
      return image;
    }
    if (job.isDueAfter(STEP_WORK)) await job.pause();
  }
}

const images = new WeakMap<WordVectors, Promise<Uint8Array>>();

/** The table, decoded. It is kept for later trainings, unless decoding fails. */
export function imageOf(table: WordVectors): Promise<Uint8Array> {
  let image = images.get(table);
  if (!image) {
    images.set(table, (image = decode(table as Table)));
    image.catch(() => images.delete(table));
  }
  return image;
}

const joined = new WeakMap<Instance, { images: Uint8Array[]; handle: Handle | null }>();

/** The tables in an instance, where they stay for its next training. Null for none. */
export function vectorsIn(instance: Instance<Engine>, images: Uint8Array[]): Handle | null {
  const last = joined.get(instance);
  if (last?.images.length === images.length && last.images.every((it, i) => it === images[i])) {
    return last.handle;
  }
  last?.handle?.delete();
  const handle = images.length > 0 ? instance.checked(instance.engine.joinTables(images)) : null;
  joined.set(instance, { images, handle });
  return handle;
}
