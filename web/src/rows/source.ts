import type { Query } from '../worker/query.js';
import type { RowDetail, RowView } from '../worker/sorting.js';

/** A worker that holds the rows. The page has only those that are in view. */
export interface RowSource {
  select(query: Query): Promise<Int32Array>;
  views(rows: number[]): Promise<RowView[]>;
  detail(row: number): Promise<RowDetail>;
}
