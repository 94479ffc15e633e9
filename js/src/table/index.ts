// The file reader of the command line and the demo page. The library's other entries never import it.
export { cellText } from './cells.js';
export { type ColumnGuess, guessColumns } from './columns.js';
export { type Dataset, type ExampleOptions, readExamples } from './examples.js';
export { openTable } from './open.js';
export { type AnyPrediction, type LabelledRow, labelRows } from './predictions.js';
export type { ByteSource, Columns, Format, Row, Table, TableOptions } from './types.js';
export { writeCsv } from './write.js';
