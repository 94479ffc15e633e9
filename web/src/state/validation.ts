// Cross-validation, in workers of its own, so that teaching goes on meanwhile.
import { computed, effect, signal } from '@preact/signals';
import { crossValidateInWorkers } from '../worker/cross-validation.js';
import { results, slot, work } from './session.js';

export const validation = computed(() => results.value.validation);
export const validating = signal<{ fraction?: number; error?: string; isCancelled?: true }>({});

let run = new AbortController();

export function cancelValidation(): void {
  run.abort();
  validating.value = { isCancelled: true };
}

export async function validate(): Promise<void> {
  run.abort();
  const { signal } = (run = new AbortController());
  const onFraction = (fraction: number) =>
    void (signal.aborted || (validating.value = { fraction }));
  onFraction(0);
  try {
    const made = await crossValidateInWorkers(work.value!, signal, onFraction);
    const earlierAccuracy = validation.value?.report.accuracy;
    results.value = { ...results.value, validation: { ...made, earlierAccuracy } };
    validating.value = {};
  } catch (error) {
    validating.value = { error: (error as Error).message };
  }
  run.abort();
}

effect(() => {
  if (slot.value) validating.value = {};
  return () => run.abort();
});
