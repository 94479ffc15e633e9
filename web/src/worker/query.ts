// Filters and orders the rows of the table.
import type { Sorting } from './sorting.js';

export interface Query {
  search?: string;
  /** Null finds the rows with no label. */
  label?: string | null;
  by?: 'you' | 'file' | 'model';
  confidence?: readonly [from: number, below: number];
  /** Rows that a figure stands for, in an order of its own. */
  subset?: { name: string; rows: number[] };
  order?: 'unsure' | 'sure' | 'negative' | 'positive' | 'label' | 'text';
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Finds the words in any letter case, with any spaces or punctuation between them. */
function searchPattern(search: string): RegExp {
  const words = search.trim().split(/\s+/);
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(escaped.join('[\\s\\p{P}]*').replace(/['’]/g, "['’]"), 'iu');
}

function comparer(sorting: Sorting, order: Query['order']) {
  const { confidenceOf, labelsOf, textOf, verdicts } = sorting;
  const byNumber = (key: (row: number) => number) => (a: number, b: number) => key(a) - key(b);
  const byText = (key: (row: number) => string) => (a: number, b: number) =>
    collator.compare(key(a), key(b));
  const score = (row: number) =>
    (verdicts?.predictions[row] as { score?: number } | undefined)?.score ?? 0;
  const comparers = {
    unsure: byNumber((row) => confidenceOf(row) ?? 2),
    sure: byNumber((row) => -(confidenceOf(row) ?? -1)),
    negative: byNumber(score),
    positive: byNumber((row) => -score(row)),
    label: byText((row) => labelsOf(row).join()),
    text: byText(textOf),
  };
  return order && comparers[order];
}

export function selectRows(sorting: Sorting, query: Query): Int32Array {
  const { search, label, by, confidence, subset } = query;
  const pattern = search?.trim() ? searchPattern(search) : undefined;
  const hasLabel = (labels: string[]) =>
    label == null ? labels.length === 0 : labels.includes(label);
  const isWithin = (value = NaN) => value >= confidence![0] && value < confidence![1];
  const rows = (subset?.rows ?? [...sorting.corpus.rows.keys()]).filter(
    (row) =>
      row < sorting.corpus.rows.length &&
      (label === undefined || hasLabel(sorting.labelsOf(row))) &&
      (!by || sorting.labellerOf(row) === by) &&
      (!confidence || isWithin(sorting.confidenceOf(row))) &&
      (!pattern || pattern.test(sorting.textOf(row))),
  );
  const compare = comparer(sorting, query.order);
  return Int32Array.from(compare ? rows.sort(compare) : rows);
}
