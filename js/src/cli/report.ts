// The report of `test`, for people.
import { confusedPairs, copyNotices } from '../table/reports.js';
import type { Place } from '../table/types.js';
import { count, excerpt, list, percent, quote, whole } from '../table/wording.js';
import type { Label, MultiLabelReport, Report } from '../types.js';
import type { FileDataset } from './dataset.js';
import { formatGrid } from './grid.js';
import { printable } from './terminal.js';

export type AnyReport = Report | MultiLabelReport;

/** With more labels, a matrix is too wide to read. */
const MATRIX_LABELS = 8;
const LISTED_CONFUSIONS = 10;
const LISTED_LABELS = 40;
const LISTED_THRESHOLDS = ['0.00', '0.30', '0.50', '0.60', '0.70', '0.80', '0.90', '0.95'];
const LABEL_LENGTH = 48;
const TEXT_LENGTH = 70;

const name = (labels: Label | Label[]): string =>
  excerpt([labels].flat().join(', '), LABEL_LENGTH) || '(none)';

function section(title: string, rows: string[][], alignment: string): string[] {
  return rows.length > 1 ? [printable(title), ...formatGrid(rows, alignment)] : [];
}

export function formatReport(
  method: string,
  report: AnyReport,
  dataset: FileDataset,
  mistakeLimit: number,
): string {
  const sections = [
    summary(method, report),
    copyNotices(report),
    unknownLabels(report),
    perLabel(report),
    ...('thresholds' in report ? [confusion(report), thresholds(report)] : []),
    mistakes(report, dataset, mistakeLimit),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}

function summary(method: string, report: AnyReport): string[] {
  const { accuracy, accuracyInterval, baselineAccuracy, rows } = report;
  const interval = `95% interval ${accuracyInterval.map(percent).join(' to ')}`;
  const baseline = ['Baseline', percent(baselineAccuracy), 'always giving the commonest label'];
  const headlines =
    'microF1' in report
      ? [
          ['Micro F1', percent(report.microF1), ''],
          [
            'Precision at 1',
            percent(report.precisionAtOne),
            'rows that carry their top-ranked label',
          ],
          ['Accuracy', percent(accuracy), `rows with exactly the right labels; ${interval}`],
        ]
      : [['Accuracy', percent(accuracy), interval]];
  const figures = [
    ...headlines,
    baseline,
    ['Macro F1', percent(report.macroF1)],
    // Only rows with a label of the model have a loss, and there may be none.
    ['Log loss', report.logLoss === 0 && accuracy === 0 ? 'none' : report.logLoss.toFixed(3)],
    ['Calibration error', report.calibrationError.toFixed(3)],
  ];
  return section(`${method} on ${count(rows, 'row')}`, figures, 'lrl');
}

function unknownLabels(report: AnyReport): string[] {
  if (report.unknownLabels.length === 0) return [];
  const names = list(report.unknownLabels.map(String).map(quote), LISTED_LABELS);
  return [printable(`Labels that the model lacks, whose rows count as wrong: ${names}`)];
}

function perLabel({ perLabel: all }: AnyReport): string[] {
  const isCut = all.length > LISTED_LABELS;
  const misses = ({ f1, support }: (typeof all)[number]): number => (1 - f1) * support;
  const shown = isCut ? all.toSorted((a, b) => misses(b) - misses(a)).slice(0, LISTED_LABELS) : all;
  const title = isCut
    ? `The ${whole(LISTED_LABELS)} labels of ${whole(all.length)} that cost most (--json has all)`
    : 'Labels';
  const rows = shown.map(({ label, precision, recall, f1, support }) => [
    name(label),
    ...[precision, recall, f1].map(percent),
    whole(support),
  ]);
  return section(title, [['label', 'precision', 'recall', 'F1', 'rows'], ...rows], 'l');
}

function confusion(report: Report): string[] {
  const names = report.perLabel.map(({ label }) => name(label));
  if (names.length <= MATRIX_LABELS) {
    const rows = report.confusion.map((counts, given) => [
      names[given] ?? '',
      ...counts.map(whole),
    ]);
    const heads = names.map((label) => excerpt(label, 14));
    return section(
      'Confusion (given label down, predicted across)',
      [['', ...heads], ...rows],
      'l',
    );
  }
  const rows = confusedPairs(report)
    .slice(0, LISTED_CONFUSIONS)
    .map(({ given, predicted, rows }) => [name(given), name(predicted), whole(rows)]);
  return section('Commonest confusions', [['given', 'predicted', 'rows'], ...rows], 'll');
}

function thresholds(report: Report): string[] {
  const rows = report.thresholds
    .filter(({ threshold }) => LISTED_THRESHOLDS.includes(threshold.toFixed(2)))
    .map(({ threshold, answered, accuracy }) => [
      threshold.toFixed(2),
      percent(answered),
      percent(accuracy),
    ]);
  return section(
    'Answering only when sure (predict --threshold)',
    [['threshold', 'answered', 'accuracy'], ...rows],
    '',
  );
}

function mistakes(
  report: AnyReport,
  { unit, places, examples }: FileDataset,
  limit: number,
): string[] {
  const shown = report.mistakes.slice(0, limit);
  const pointers: [string, (place: Place) => string | number][] = [[unit, (it) => it.position]];
  if (places.some(({ sheetRow }) => sheetRow))
    pointers.unshift(['row', ({ sheetRow, position }) => sheetRow ?? position]);
  if (places.some(({ id }) => id)) pointers.push(['id', ({ id = '' }) => name(id)]);
  const rows = shown.map((mistake) => [
    ...pointers.map(([, pointer]) => String(pointer(places[mistake.row] as Place))),
    name('label' in mistake ? mistake.label : mistake.labels),
    percent(mistake.probability),
    name(mistake.predicted),
    excerpt((examples[mistake.row]?.text ?? '').replace(/\s+/g, ' '), TEXT_LENGTH),
  ]);
  const title = `Likely label errors: the ${whole(rows.length)} least expected of ${count(report.mistakes.length, 'mistake')}`;
  const heads = [...pointers.map(([head]) => head), 'given', 'chance', 'predicted', 'text'];
  return section(title, [heads, ...rows], `${'r'.repeat(pointers.length)}lrll`);
}
