// The results of the open piece of work, which a worker keeps up to date.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { modelKey } from '../work/work.js';
import type { Bench, News } from '../worker/bench.js';
import { inWorker } from '../worker/client.js';
import { results, slot, work } from './session.js';

const news = signal<News>({});

export const bench = signal<Remote<Bench>>();
export const layout = computed(() => news.value.layout);
/** Rows that were sorted by another method are not shown, since answers on them would go astray. */
export const summary = computed(() => {
  const latest = news.value.summary;
  return latest?.method === work.value?.method ? latest : undefined;
});
export const question = computed(() => news.value.question);
export const step = computed(() => news.value.step);
export const failure = computed(() => news.value.failure);
export const trained = computed(() => results.value.trained);
export const isCancelled = signal(false);

export const currentKey = computed(() => work.value && modelKey(work.value));
/** Whether the rows' labels come from a model that knows of every change. */
export const isCurrent = computed(() => !!summary.value && summary.value.key === currentKey.value);

function hear(latest: News): void {
  batch(() => {
    news.value = { ...news.value, ...latest };
    if (latest.trained) results.value = { ...results.value, trained: latest.trained };
  });
}

export function cancel(): void {
  void bench.value?.cancel();
  isCancelled.value = true;
  hear({ step: undefined });
}

export function update(): void {
  if (work.value) void bench.value?.update(work.value);
  isCancelled.value = false;
}

// Each piece of work gets a new worker, so that all the memory of the last one comes back.
effect(() => {
  const isOpen = !!slot.value;
  const life = new AbortController();
  untracked(() => {
    news.value = {};
    bench.value = undefined;
    if (!isOpen) return;
    const tell = proxy((latest: News) => void (life.signal.aborted || hear(latest)));
    inWorker(life.signal, (jobs) => jobs.openBench(tell, trained.value)).then(
      (opened) => (bench.value = opened),
      ({ message }: Error) => hear({ failure: { message, options: [] } }),
    );
  });
  return () => life.abort();
});

effect(update);
