import type { Engine, Folding, ModelHandle } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { STEP_WORK, type Job } from './job.js';
import { vectorsIn } from './vectors.js';

/** What a training ends with. */
export interface Trained {
  file: Uint8Array<ArrayBuffer>;
  /** Set if the file is a draft, whose terms of word vectors are yet to be folded. */
  draft?: { images: Uint8Array[]; folding: Folding };
}

/** Loads what a training has made, and shares the thread meanwhile. */
export async function unpack(
  instance: Instance<Engine>,
  { file, draft }: Pick<Trained, 'draft'> & { file: Uint8Array },
  job: Job,
): Promise<ModelHandle> {
  const tables = draft ? vectorsIn(instance, draft.images) : null;
  const address = instance.copyIn(file);
  let unpacking;
  try {
    unpacking = instance.checked(
      instance.engine.startUnpacking(address, file.length, tables, draft?.folding),
    );
    for (;;) {
      if (job.isDueAfter(STEP_WORK)) await job.pause();
      const handle = instance.checked(unpacking.step());
      if (handle) return handle;
    }
  } finally {
    unpacking?.delete();
    instance.engine.release(address);
  }
}

/** The file that stands alone. */
export function wholeFile(instance: Instance<Engine>, { file, draft }: Trained): Trained['file'] {
  if (!draft) return file;
  const tables = vectorsIn(instance, draft.images);
  return instance.checked(instance.engine.finishDraft(file, tables, draft.folding));
}
