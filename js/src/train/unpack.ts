import type { Engine, ModelHandle } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { STEP_WORK, type Job } from './job.js';

/** Loads the file that a training has made, and shares the thread meanwhile. */
export async function unpack(
  instance: Instance<Engine>,
  file: Uint8Array,
  job: Job,
): Promise<ModelHandle> {
  const address = instance.copyIn(file);
  let unpacking;
  try {
    unpacking = instance.checked(instance.engine.startUnpacking(address, file.length));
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
