import type { MultiLabelReport, Report } from 'textlogit';
import { confusedPairs, excerpt } from 'textlogit/table';
import { integer, wholePercent } from '../../ui/format.js';
import { Section } from '../../ui/layout.js';
import { Table, TableFrame } from '../../ui/table.js';

/** Beyond this many labels a matrix is too large to read, and nearly all zeros. */
const LARGEST_MATRIX = 10;
const MOST_PAIRS = 100;

function Matrix({ report: { confusion, perLabel } }: { report: Report }) {
  const names = perLabel.map(({ label }) => <bdi>{excerpt(String(label), 40)}</bdi>);
  return (
    <TableFrame title="Confusion matrix">
      <table class="confusion" style={{ '--columns': `${names.length + 1}` }}>
        <thead>
          <tr>
            <th scope="col">
              Given&nbsp;↓
              <br />
              Taken&nbsp;for&nbsp;→
            </th>
            {names.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {perLabel.map(({ support }, given) => (
            <tr>
              <th scope="row">{names[given]}</th>
              {confusion[given]!.map((count, predicted) => (
                <td
                  class={predicted === given ? 'for' : 'against'}
                  style={{ '--strength': `${Math.sqrt(count / Math.max(support, 1))}` }}
                >
                  {integer(count)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </TableFrame>
  );
}

function Pairs({ report }: { report: Report }) {
  const pairs = confusedPairs(report);
  if (pairs.length === 0) return <p>No label was taken for another.</p>;
  return (
    <Table
      title="Most confused labels"
      rows={pairs.slice(0, MOST_PAIRS)}
      columns={[
        { name: 'Given', cell: ({ given }) => String(given) },
        { name: 'Taken for', cell: ({ predicted }) => String(predicted) },
        { name: 'Rows', kind: 'number', cell: ({ rows }) => integer(rows) },
        {
          name: 'Share',
          kind: 'number',
          cell: ({ share }) => wholePercent(share),
        },
      ]}
    />
  );
}

function MissedAndAdded({ report: { confusion, perLabel } }: { report: MultiLabelReport }) {
  const rows = perLabel.map(({ label }, i) => {
    const [[, added], [missed, found]] = confusion[i] as [[number, number], [number, number]];
    return { label, found, missed, added };
  });
  return (
    <Table
      title="Mistakes by label"
      rows={rows.sort((a, b) => b.missed + b.added - a.missed - a.added)}
      columns={[
        { name: 'Label', cell: ({ label }) => String(label) },
        { name: 'Found', kind: 'number', cell: ({ found }) => integer(found) },
        { name: 'Missed', kind: 'number', cell: ({ missed }) => integer(missed) },
        { name: 'Wrongly added', kind: 'number', cell: ({ added }) => integer(added) },
      ]}
    />
  );
}

export function Confusion({ report }: { report: Report | MultiLabelReport }) {
  const [note, table] =
    'microF1' in report
      ? [
          'Each label is a decision of its own. Those with most mistakes come first.',
          <MissedAndAdded report={report} />,
        ]
      : report.perLabel.length > LARGEST_MATRIX
        ? [
            'The pairs that are mixed up most. Labels that trade rows both ways may be one label.',
            <Pairs report={report} />,
          ]
        : [
            'The bold diagonal counts right answers. Any other cell is one label taken for another.',
            <Matrix report={report} />,
          ];
  return (
    <Section title="What it confuses" note={note}>
      {table}
    </Section>
  );
}
