import type { MultiLabelReport, Report } from 'textlogit';
import { integer, percent } from '../../ui/format.js';
import { Table } from '../../ui/table.js';

export function LabelFigures({ report }: { report: Report | MultiLabelReport }) {
  return (
    <Table
      title="Figures by label"
      rows={report.perLabel.toSorted((a, b) => a.f1 - b.f1)}
      columns={[
        { name: 'Label, weakest first', cell: ({ label }) => String(label) },
        { name: 'Rows', kind: 'number', cell: ({ support }) => integer(support) },
        { name: 'Precision', kind: 'number', cell: ({ precision }) => percent(precision) },
        { name: 'Recall', kind: 'number', cell: ({ recall }) => percent(recall) },
        { name: 'F1', kind: 'number', cell: ({ f1 }) => percent(f1) },
      ]}
    />
  );
}
