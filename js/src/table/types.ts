export const FORMATS = ['csv', 'jsonl', 'json', 'fasttext', 'lines'] as const;

/** `csv` stands for all delimited text, TSV included. */
export type Format = (typeof FORMATS)[number];

/** A `File`, a `Blob`, or a stream of bytes such as Node's. */
export type ByteSource = Blob | AsyncIterable<Uint8Array>;

export interface TableOptions {
  /** The file's name, whose extension hints at the format. A `File` brings its own. */
  name?: string | undefined;
  /** The rows need no labels, so text that is not clearly a table is read as plain lines. */
  unlabelled?: boolean | undefined;
  /** Column names that the user has given, by which a header is recognised. */
  columnNames?: readonly string[] | undefined;
  /** An encoding that `TextDecoder` knows; UTF-8 by default. A byte order mark overrides it. */
  encoding?: string | undefined;
  /** These three replace a guess. */
  format?: Format | undefined;
  delimiter?: string | undefined;
  header?: boolean | undefined;
}

export interface Row {
  /** The line on which the row starts, or its place in a JSON array; counted from 1. */
  position: number;
  /** Strings or, from JSON, any values. Cells may be missing, or outnumber the columns. */
  cells: unknown[];
}

export interface Table {
  format: Format;
  /** What `Row.position` counts. */
  unit: 'line' | 'item';
  /** What separates the cells of a `csv` table with several columns. */
  delimiter?: string;
  /** The names, or "column 1" and so on. A key that first appears in a later JSON row is added. */
  columns: string[];
  /** The first rows, for guesses and previews. `batches` yields them too. */
  sample: Row[];
  /** Sentences for the user on how the file was read. Reading the rows may add more. */
  notices: string[];
  /** All rows, as they are read. It can be iterated once. */
  batches: AsyncIterable<Row[]>;
}

/** Positions in `Table.columns`. JSON rows that have `features` need no text. */
export interface Columns {
  text: number | undefined;
  label: number;
}

/** A table of which no row has been read yet. */
export type Reader = Omit<Table, 'sample'>;
