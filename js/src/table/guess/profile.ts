// Whether a cell is like the others in its column.
import { columnValues, countEach, fold, share } from '../cells.js';
import type { TextRow } from '../types.js';
import { commonShape, isRepetitive, mayMeanNothing, shapeOf } from './values.js';

/** The rows that tell what a column holds. More would cost time for each delimiter that is tried. */
const PROFILED_ROWS = 300;
const RARE_SHARE = 0.15;
/** How far down a header is looked for. */
export const TOP_ROWS = 30;

export class ColumnProfile {
  /** The filled cells from below any titles and header, folded. */
  readonly values: string[];
  readonly kind: 'figure' | 'code' | 'label' | 'words';
  readonly isAlwaysFilled: boolean;
  readonly #counts: Map<string, number>;

  constructor(rows: readonly Pick<TextRow, 'cells'>[], column: number) {
    const profiled = rows.slice(0, PROFILED_ROWS);
    const lower = profiled.slice(Math.min(TOP_ROWS, Math.floor(rows.length / 2)));
    const all = columnValues(profiled, column);
    this.values = columnValues(lower, column);
    this.isAlwaysFilled = this.values.length === lower.length;
    const shape = commonShape(this.values);
    const isLabel = isRepetitive(all) || isRepetitive(this.values);
    this.kind = shape === 'words' && isLabel ? 'label' : shape;
    // A file that is sorted by label may have its first label at the top alone.
    this.#counts = countEach(this.kind === 'label' ? all : this.values);
  }

  /** Whether so few values are rare that a new one is a surprise. */
  get isClosed(): boolean {
    return share(this.values, (value) => this.#counts.get(value) === 1) <= RARE_SHARE;
  }

  /** Whether its cells have a form that words break. */
  get hasShape(): boolean {
    return this.kind === 'figure' || this.kind === 'code';
  }

  /** Whether the cell has the column's shape, or is a label that it has more than `own` times. */
  holds(cell: string, own: number): boolean {
    const value = fold(cell);
    if (this.hasShape && [this.kind, 'figure'].includes(shapeOf(value))) return true;
    return this.kind !== 'words' && (this.#counts.get(value) ?? 0) > own;
  }

  /** Whether the cell has words where the column has figures or codes. */
  isBrokenBy(cell: string, own: number): boolean {
    const value = fold(cell);
    return this.hasShape && value !== '' && !mayMeanNothing(value) && !this.holds(cell, own);
  }
}

export function profileColumns(
  rows: readonly Pick<TextRow, 'cells'>[],
  width: number,
): ColumnProfile[] {
  return Array.from({ length: width }, (_, column) => new ColumnProfile(rows, column));
}
