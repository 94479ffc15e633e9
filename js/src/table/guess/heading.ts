// Finds the header of delimited text or of a sheet, by the rules in docs/files.md.
import { TextlogitError } from '../../common/errors.js';
import { abridged, findName, fold, hasLetter, isFilled, share } from '../cells.js';
import type { TableOptions, TextRow } from '../types.js';
import { headerStrength, isShortPhrase, nameStrength, STRENGTH } from './names.js';
import { type ColumnProfile, profileColumns, TOP_ROWS } from './profile.js';
import { isPrompt, isSurveyQuestion } from './questions.js';
import { isDate, wordCount } from './values.js';

/**
 * What a cell says for its row being the header, beside the `STRENGTH` of a name. One cell that is
 * like the data cancels a usual name, and only "text" or "label" outweighs it.
 */
const EVIDENCE = { likeData: -2, unlikeData: 2, hint: 1 };
/** The evidence of a header with two signs, which neither data nor a sentence has by chance. */
export const CLEAR_HEADER = 3;
/** What it costs to skip a full row as a title: a usual name pays for one that is not like the data. */
const SKIPPING = { likeData: 3, other: 1.5 };
/** Survey tools write up to this many more rows of header. */
const SUBHEADERS = 2;
/** How Qualtrics and SurveyMonkey mark them. */
const SUBHEADER_MARK = /^(\{"ImportId":|Open-Ended Response$)/;

export interface Heading {
  /** The rows above the header, the header, and the rows below that continue it. */
  titles: TextRow[];
  header: TextRow | undefined;
  subheaders: TextRow[];
  /** The header's, in the units of `EVIDENCE`. */
  evidence: number;
  /** Whether usual names, or one of the `columnNames`, give the header away. */
  isNamed: boolean;
  hasGivenName: boolean;
  /** Whether the user should be told what was found: no usual names, or two rows that could be it. */
  isDoubtful: boolean;
}

/** `rows` are the first that are not blank, and most have `width` cells. */
export function findHeading(rows: TextRow[], width: number, options: TableOptions): Heading {
  const judge = new Judge(rows, width, options.columnNames ?? []);
  const [first, last] = [options.headerLine].flat();
  let top: number | undefined;
  if (first !== undefined) top = rowAt(rows, first);
  else if (options.header !== false) top = judge.findHeader(options.header === true);

  const header = top === undefined ? undefined : rows[top];
  const names = header?.cells ?? [];
  const end = last === undefined ? judge.lastSubheader(top ?? 0) : rowAt(rows, last);
  const hasGivenName = names.some((name) => judge.isGiven(name));
  const isNamed = hasGivenName || sum(names.map(headerStrength)) >= STRENGTH.usual;
  const hasRival = rows.slice(end + 1, end + 3).some((row) => judge.evidence(row) > 0);
  return {
    titles: rows.slice(0, top ?? 0),
    header,
    subheaders: top === undefined ? [] : rows.slice(top + 1, end + 1),
    evidence: header ? judge.evidence(header) : 0,
    isNamed,
    hasGivenName,
    isDoubtful: rows.length > 0 && (!isNamed || hasRival),
  };
}

function rowAt(rows: TextRow[], line: number): number {
  const index = rows.findIndex(({ position }) => position === line);
  if (index >= 0) return index;
  const message = `The header cannot be on line ${String(line)}: no row near the top starts there.`;
  throw new TextlogitError('BAD_OPTION', message);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function filledCells({ cells }: TextRow): number {
  return cells.filter(isFilled).length;
}

/** Weighs the top rows against the columns below them. */
class Judge {
  readonly #top: TextRow[];
  readonly #columns: ColumnProfile[];
  /** How many cells a row of data fills for sure. */
  readonly #fullWidth: number;
  readonly #weighed = new Map<TextRow, number>();

  constructor(
    readonly rows: TextRow[],
    readonly width: number,
    readonly givenNames: readonly string[],
  ) {
    this.#top = rows.slice(0, TOP_ROWS);
    const widest = Math.max(width, ...this.#top.map(({ cells }) => cells.length));
    this.#columns = profileColumns(rows, width === 1 ? 1 : widest);
    this.#fullWidth = this.#columns.filter(({ isAlwaysFilled }) => isAlwaysFilled).length;
  }

  isGiven(cell: string): boolean {
    return findName(this.givenNames, cell) !== undefined;
  }

  /** The first row with the most evidence, if that outweighs the rows that it would skip. */
  findHeader(isCertain: boolean): number | undefined {
    let best: number | undefined;
    let most = 0;
    let cost = 0;
    this.#top.forEach((row, index) => {
      if (this.#isTitle(row) || this.#isOverFullerHeader(row)) return;
      const evidence = this.evidence(row);
      // Of two rows with the same evidence, the one above a blank line is a title.
      const isSetApart = (this.rows[index + 1]?.position ?? 0) > row.position + 1;
      const score = evidence - (isSetApart ? 0.5 : 0);
      // So is the upper one, if the lower is a header by more than hints.
      const isBetter = score > most || (score === most && evidence >= CLEAR_HEADER);
      if (evidence > cost && isBetter) [best, most] = [index, score];
      if (evidence < 0) cost += SKIPPING.likeData;
      if (evidence === 0 && filledCells(row) >= this.#fullWidth && !isSetApart)
        cost += SKIPPING.other;
    });
    if (best !== undefined) return this.#firstOfHeader(best);
    const firstFull = this.#top.findIndex((row) => !this.#isTitle(row));
    return isCertain && this.rows.length > 0 ? Math.max(firstFull, 0) : undefined;
  }

  /** The last row that continues the header in row `index`, or else that row. */
  lastSubheader(index: number): number {
    const [header, ...below] = this.rows.slice(index, index + SUBHEADERS + 1);
    return index + 1 + below.map((row) => header && this.#continues(header, row)).lastIndexOf(true);
  }

  evidence(row: TextRow): number {
    const evidence = this.#weighed.get(row) ?? this.#weighRow(row);
    this.#weighed.set(row, evidence);
    return evidence;
  }

  #weighRow(row: TextRow): number {
    const cells = row.cells.map(abridged);
    const readsAsNames = cells.every((cell) => isShortPhrase(cell) || isPrompt(fold(cell)));
    const own = this.#copiesOf(row);
    return sum(
      this.#columns.map((column, position) =>
        this.#weigh(cells[position] ?? '', column, own, readsAsNames),
      ),
    );
  }

  #weigh(cell: string, column: ColumnProfile, own: number, readsAsNames: boolean): number {
    if (!isFilled(cell)) return 0;
    let name = this.isGiven(cell) ? STRENGTH.own : headerStrength(cell);
    // Beside a sentence, "user_name" is a label.
    if (name === STRENGTH.ending && !readsAsNames) name = STRENGTH.none;
    if (column.holds(cell, own)) return (name === STRENGTH.own ? name : 0) + EVIDENCE.likeData;
    if (column.isBrokenBy(cell, own) && this.width > 1) return name + EVIDENCE.unlikeData;
    const { values, kind } = column;
    const asks = isSurveyQuestion(fold(cell), values);
    const hints = (isHinted: boolean): number =>
      asks || (isHinted && readsAsNames && this.width > 1) ? EVIDENCE.hint : 0;
    // A rare label may be called "feedback", but no column of labels is.
    const isMisplaced = name < STRENGTH.own && nameStrength(cell, 'text') > 0 && this.width > 1;
    if (kind === 'label') return (isMisplaced ? 0 : name) + hints(column.isClosed);
    const isWordOverProse =
      hasLetter(cell) &&
      wordCount(cell) === 1 &&
      values.length > 2 &&
      values.every((value) => wordCount(value) > 2);
    return name + hints(isWordOverProse);
  }

  /** How often the row stands in the file, as the header of joined files does. Data may fill it. */
  #copiesOf({ cells }: TextRow): number {
    const isCopy = (row: TextRow): boolean => cells.every((cell, at) => cell === row.cells[at]);
    const copies = this.rows.filter(isCopy).length;
    return copies <= 0.2 * this.rows.length ? copies : 1;
  }

  /** A comment, one cell at the start of a wider row, a phrase with commas, or "Survey:,Spring". */
  #isTitle(row: TextRow): boolean {
    const [first = '', ...rest] = row.cells;
    if (this.width === 1) return /^#\s/.test(first);
    if (!rest.some(isFilled)) return this.#fullWidth > 1 || rest.length === 0;
    const isPhrase = ({ cells }: TextRow): boolean =>
      cells.slice(1).every((cell) => cell === '' || cell.startsWith(' '));
    if (
      isPhrase(row) &&
      share(this.#top, isPhrase) < 0.5 &&
      rest.every((cell) => headerStrength(cell) < STRENGTH.own)
    )
      return true;
    const [value = ''] = rest;
    const isKey = /:\s*$/.test(first) && !/[:?]\s*$/.test(value);
    return (
      filledCells(row) === 2 && (isKey || (isDate(fold(value)) && !this.#columns[1]?.hasShape))
    );
  }

  /** Whether a later row names the columns that this one lacks or leaves blank. */
  #isOverFullerHeader(row: TextRow): boolean {
    const below = this.#top.filter(({ position }) => position > row.position);
    if (row.cells.length < this.width)
      return below.some((other) => other.cells.length === this.width && this.evidence(other) > 0);
    const isFull = (other: TextRow): boolean => filledCells(other) >= this.#fullWidth;
    return (
      !isFull(row) && below.some((it) => isFull(it) && this.evidence(it) >= EVIDENCE.unlikeData)
    );
  }

  /** The row with most evidence may be the second or third of the header. */
  #firstOfHeader(best: number): number {
    const bestRow = this.rows[best] as TextRow;
    const isMarked = bestRow.cells.some((cell) => SUBHEADER_MARK.test(cell));
    const first = this.#top.findIndex(
      (row, index) =>
        !this.#isTitle(row) &&
        filledCells(row) >= filledCells(bestRow) &&
        this.lastSubheader(index) >= best &&
        bestRow.cells.every((cell, at) => !isFilled(cell) || isFilled(row.cells[at]) || isMarked) &&
        this.evidence(row) > 0,
    );
    return first >= 0 && first < best ? first : best;
  }

  /** A row with no figure or code of the data, and either a mark, or words in the place of two. */
  #continues(header: TextRow, row: TextRow): boolean {
    if (row.cells.some((cell) => SUBHEADER_MARK.test(cell))) return true;
    const shaped = this.#columns.flatMap((column, position) =>
      column.hasShape ? [{ column, cell: row.cells[position] ?? '' }] : [],
    );
    if (shaped.some(({ column, cell }) => column.holds(cell, 1))) return false;
    // Under a name that spans columns, it names the parts and leaves the other columns blank.
    const namesParts =
      row.cells.some((cell, at) => at > 0 && isFilled(cell) && !isFilled(header.cells[at])) &&
      shaped.some(({ column, cell }) => column.isAlwaysFilled && !isFilled(cell));
    return namesParts || shaped.filter(({ column, cell }) => column.isBrokenBy(cell, 1)).length > 1;
  }
}
