// Keeps pieces of work in the browser's IndexedDB. Each field is a record of its own, so that an
// answer does not write the file again.
import { type DBSchema, openDB } from 'idb';
import { newId, type Work } from '../work/work.js';
import type { Trained } from '../worker/learning.js';
import type { Validation } from '../worker/validation.js';

/** What is slow to derive from a piece of work, and is therefore kept beside it. */
export interface Results {
  trained?: Trained;
  validation?: Validation & { earlierAccuracy?: number };
}

export interface Entry {
  id: string;
  name: string;
  changed: number;
  /** New at each change of the work, so that a tab can tell whether another has written. */
  stamp: string;
  hasModel: boolean;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  fields: { key: [id: string, field: string]; value: [field: string, value: unknown] };
}

const STORES = ['entries', 'fields'] as const;

let opening: ReturnType<typeof openDB<Schema>> | undefined;

const database = async () =>
  (opening ??= openDB<Schema>('textlogit', 1, {
    upgrade(created) {
      created.createObjectStore('entries', { keyPath: 'id' });
      created.createObjectStore('fields');
    },
    terminated: () => (opening = undefined),
  }));

/** An array sorts after every string. */
const fieldsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** The latest first. */
export const listEntries = async () =>
  (await (await database()).getAll('entries')).sort((a, b) => b.changed - a.changed);

/** By default, all. */
export async function forgetStored(id?: string) {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const [entries, fields] = [transaction.objectStore('entries'), transaction.objectStore('fields')];
  await Promise.all([
    ...(id ? [entries.delete(id), fields.delete(fieldsOf(id))] : [entries.clear(), fields.clear()]),
    transaction.done,
  ]);
}

/** One tab's hold on a stored piece of work. */
export class Slot {
  id = newId();
  #stamp: string | undefined;
  #work: Work | undefined;
  #written: Record<string, unknown> = {};

  static async open(id: string) {
    const transaction = (await database()).transaction(STORES);
    const [entry, fields] = await Promise.all([
      transaction.objectStore('entries').get(id),
      transaction.objectStore('fields').getAll(fieldsOf(id)),
    ]);
    if (!entry) return undefined;
    const slot = new Slot();
    slot.id = id;
    slot.#stamp = entry.stamp;
    slot.#written = Object.fromEntries(fields);
    const { trained, validation, ...work } = slot.#written as unknown as Work & Results;
    slot.#work = work;
    return { slot, work, results: { trained, validation } };
  }

  /** If another tab has changed the work meanwhile, this tab's goes on as a copy, with a new id. */
  async save(work: Work, results: Results): Promise<{ isCopy: boolean }> {
    const transaction = (await database()).transaction(STORES, 'readwrite');
    const [entries, fields] = [
      transaction.objectStore('entries'),
      transaction.objectStore('fields'),
    ];
    const stored = await entries.get(this.id);
    const [isEdit, isOurs] = [work !== this.#work, stored?.stamp === this.#stamp];
    if (!isEdit && !isOurs) return { isCopy: false };

    const isCopy = !!stored && !isOurs;
    const id = isCopy ? newId() : this.id;
    const stamp = isEdit ? newId() : this.#stamp!;
    const before = isOurs ? this.#written : {};
    const now: Record<string, unknown> = { ...work, ...results };
    const name = work.source.file.name;
    const write = async (field: string) => fields.put([field, now[field]], [id, field]);
    await Promise.all([
      transaction.done,
      ...Object.keys({ ...before, ...now })
        .filter((field) => now[field] !== before[field])
        .map(write),
      entries.put({ id, name, stamp, changed: Date.now(), hasModel: !!results.trained }),
    ]);
    [this.id, this.#stamp, this.#work, this.#written] = [id, stamp, work, now];
    return { isCopy };
  }
}
