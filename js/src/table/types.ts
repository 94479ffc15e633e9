export const FORMATS = ['csv', 'workbook', 'jsonl', 'json', 'yaml', 'fasttext', 'lines'] as const;

/** `csv` stands for all delimited text, TSV included. */
export type Format = (typeof FORMATS)[number];

/** A `File` or `Blob`, a `Response`, bytes, or a stream of bytes such as Node's. */
export type ByteSource =
  | Blob
  | Response
  | ArrayBuffer
  | ArrayBufferView
  | ReadableStream<Uint8Array>
  | AsyncIterable<Uint8Array>;

export type DecimalMark = '.' | ',';

export interface TableOptions {
  /** The file's name, whose extension hints at the format. A `File` brings its own. */
  name?: string | undefined;
  /** The rows need no labels: blank ones are kept, and text that is not clearly a table is lines. */
  unlabelled?: boolean | undefined;
  /** Column names that the user has given, by which a header is recognised. */
  columnNames?: readonly string[] | undefined;
  /** Columns that JSON rows have from the start, as found by an earlier reading. */
  keys?: readonly string[] | undefined;
  /** An encoding that `TextDecoder` knows; UTF-8 by default. A byte order mark overrides it. */
  encoding?: string | undefined;
  /** Each of the rest replaces a guess. */
  format?: Format | undefined;
  delimiter?: string | undefined;
  /** Whether quotes enclose cells, or are text. */
  quotes?: boolean | undefined;
  decimal?: DecimalMark | undefined;
  header?: boolean | undefined;
  /** The header's line, or its first and last line; counted from 1. */
  headerLine?: number | readonly [first: number, last: number] | undefined;
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string | number | undefined;
}

/** Where a person finds a row. */
export interface Place {
  /** Its line, its row in a sheet, or its place in a JSON or YAML list; counted from 1. */
  position: number;
  /** Its row in a spreadsheet, where cells of several lines make that differ from its line. */
  sheetRow?: number;
  /** Its cell in the table's id column. */
  id?: string;
}

export interface Row extends Omit<Place, 'id'> {
  /** Strings or, from JSON, any values. Cells may be missing, or outnumber the columns. */
  cells: unknown[];
  /** From a workbook: the unrounded numbers behind the cells, by column. */
  numbers?: number[];
  /** From nested JSON: the row as it was written. */
  record?: unknown;
}

/** A row of delimited text or of a sheet. */
export interface TextRow extends Row {
  cells: string[];
}

export interface Workbook {
  /** The file as it was read. */
  bytes: Uint8Array;
  /** The names of the sheets that hold cells, and the one that is read. */
  sheets: string[];
  sheet: string;
  /** For an .xlsx file: the id of that sheet's part, and its first column past all cells and merges. */
  part?: { id: string; freeColumn: number };
}

export interface Table {
  format: Format;
  /** What `Row.position` counts. */
  unit: 'line' | 'row' | 'item';
  /** What separates the cells of a `csv` table with several columns. */
  delimiter?: string;
  decimal: DecimalMark;
  /** The header's position, in a `csv` table or a sheet that has one. */
  headerLine?: number;
  workbook?: Workbook | undefined;
  /** The names, or "column 1" and so on. A key that first appears in a later JSON row is added. */
  columns: string[];
  /** The first rows, for guesses and previews. `batches` yields them too. */
  sample: Row[];
  /** Sentences for the user on how the file was read. Reading the rows may add more. */
  notices: string[];
  /** All rows, as they are read. It can be iterated once. */
  batches: AsyncIterable<Row[]>;
}

export type FeatureKind = 'number' | 'category';

export interface FeatureColumn {
  column: number;
  /** The feature's name; by default the column's. */
  name?: string;
  /** By default told from the sample. */
  kind?: FeatureKind | undefined;
}

/** What a model reads, as positions in `Table.columns`. Rows with features need no text. */
export interface InputColumns {
  /** Several are joined by line breaks. */
  text: number | readonly number[] | undefined;
  features?: readonly FeatureColumn[] | undefined;
}

export interface Columns extends InputColumns {
  label: number;
  /** Rows that agree in it stay in one fold. */
  group?: number | undefined;
}

/** A table of which no row has been read yet. */
export interface Reader extends Omit<Table, 'sample' | 'decimal' | 'batches'> {
  batches: AsyncIterable<Row[]> | Iterable<Row[]>;
}
