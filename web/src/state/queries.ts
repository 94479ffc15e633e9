// What the tables of "Sort" and "Check" are filtered by.
import { computed, effect, signal } from '@preact/signals';
import type { Query } from '../worker/query.js';
import { summary } from './bench.js';
import { work } from './session.js';

export const sortQuery = signal<Query>({});
/** Until the user filters it, the table shows the doubted rows. */
export const checkQuery = signal<Query>();

const rowsAndLabels = computed(() => `${summary.value?.sheet} ${work.value?.method}`);

// A label that was renamed filters nothing any more.
effect(() => {
  for (const query of [sortQuery, checkQuery]) {
    const label = query.value?.label;
    if (label == null || summary.value?.labels.includes(label)) continue;
    query.value = { ...query.value, label: undefined };
  }
});

// A filter does not outlast the rows and the labels that it was made for.
effect(() => {
  void rowsAndLabels.value;
  sortQuery.value = {};
  checkQuery.value = undefined;
});
