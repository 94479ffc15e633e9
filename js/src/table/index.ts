// The file reader of the command line and the demo page. The library's other entries never import it.
export { cellText } from './cells.js';
export { type ColumnGuess, guessColumns } from './guess/columns.js';
export { multilingualFor } from './guess/sentiment.js';
export { openTable } from './open.js';
export { writeCsv } from './output/csv.js';
export { writeWorkbook } from './output/workbook.js';
export { type ConfusedPair, confusedPairs, copyNotices } from './reports.js';
export { type Dataset, type ExampleOptions, readExamples } from './rows/examples.js';
export { type AnyPrediction, type LabelledRow, labelRows, readInputs } from './rows/predictions.js';
export { type Recalled, recallColumns, rememberedNames } from './rows/remembered.js';
export type {
  ByteSource,
  Columns,
  FeatureColumn,
  Format,
  InputColumns,
  Place,
  Row,
  Table,
  TableOptions,
} from './types.js';
export { excerpt, percent } from './wording.js';
