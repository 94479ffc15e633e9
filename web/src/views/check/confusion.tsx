import type { ComponentChildren } from 'preact';
import type { Label, MultiLabelReport, Report } from 'textlogit';
import { confusedPairs } from 'textlogit/table';
import { integer, wholePercent } from '../../ui/format.js';
import { breakable } from '../../ui/label.js';
import { Section } from '../../ui/layout.js';
import { Table, TableFrame } from '../../ui/table.js';
import type { Query } from '../../worker/query.js';
import type { Validation } from '../../worker/validation.js';
import { rowsWhere, takenFor, type Test } from './mistakes.js';

/** Beyond this many labels a matrix is too large to read, and nearly all zeros. */
const LARGEST_MATRIX = 10;

/** A number of rows, as a button that shows them. */
type Count = (rows: number, name: string, test: Test) => ComponentChildren;

const pairCount = (count: Count, rows: number, given: Label, predicted: Label) =>
  count(rows, `“${given}” taken for “${predicted}”`, takenFor(given, predicted));

/** Columns go by number, so that they fit whatever the labels are called. */
function Matrix({ report: { confusion, perLabel }, count }: { report: Report; count: Count }) {
  return (
    <TableFrame title="Confusion matrix">
      <table class="confusion">
        <thead>
          <tr>
            <th scope="col">Given&nbsp;↓ Taken&nbsp;for&nbsp;→</th>
            {perLabel.map(({ label }, i) => (
              <th scope="col" title={String(label)}>
                {i + 1}
                <span class="visually-hidden"> {String(label)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {perLabel.map(({ label, support }, given) => (
            <tr>
              <th scope="row">
                <span class="caption">{given + 1}</span> <bdi>{breakable(String(label))}</bdi>
              </th>
              {confusion[given]!.map((rows, predicted) => (
                <td
                  class={predicted === given ? 'for' : 'against'}
                  style={{ '--strength': `${Math.sqrt(rows / Math.max(support, 1))}` }}
                >
                  {pairCount(count, rows, label, perLabel[predicted]!.label)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </TableFrame>
  );
}

function Pairs({ report, count }: { report: Report; count: Count }) {
  const pairs = confusedPairs(report);
  if (pairs.length === 0) return <p>No label was taken for another.</p>;
  return (
    <Table
      title="Most confused labels"
      rows={pairs}
      columns={[
        { name: 'Given', cell: ({ given }) => String(given) },
        { name: 'Taken for', cell: ({ predicted }) => String(predicted) },
        {
          name: 'Rows',
          kind: 'number',
          cell: (it) => pairCount(count, it.rows, it.given, it.predicted),
        },
        { name: 'Share', kind: 'number', cell: ({ share }) => wholePercent(share) },
      ]}
    />
  );
}

function MissedAndAdded({ report, count }: { report: MultiLabelReport; count: Count }) {
  const rows = report.perLabel.map(({ label }, i) => {
    const [[, added], [missed, found]] = report.confusion[i] as [
      [number, number],
      [number, number],
    ];
    return { label: String(label), found, missed, added };
  });
  const column = (name: string, key: 'found' | 'missed' | 'added') => ({
    name,
    kind: 'number' as const,
    cell: ({ label, [key]: amount }: (typeof rows)[number]) =>
      count(
        amount,
        `“${label}” ${name.toLowerCase()}`,
        (given, predicted) =>
          given.includes(label) === (key !== 'added') &&
          predicted.includes(label) === (key !== 'missed'),
      ),
  });
  return (
    <Table
      title="Mistakes by label"
      rows={rows.sort((a, b) => b.missed + b.added - a.missed - a.added)}
      columns={[
        { name: 'Label', cell: ({ label }) => label },
        column('Found', 'found'),
        column('Missed', 'missed'),
        column('Wrongly added', 'added'),
      ]}
    />
  );
}

interface Props {
  validation: Validation;
  onRows: ((subset: Query['subset']) => void) | undefined;
}

export function Confusion({ validation, onRows }: Props) {
  const { report } = validation;
  const count: Count = (rows, name, test) =>
    rows > 0 && onRows ? (
      <button
        class="count"
        aria-label={`${integer(rows)}: ${name}`}
        onClick={() => onRows({ name, rows: rowsWhere(validation, test) })}
      >
        {integer(rows)}
      </button>
    ) : (
      integer(rows)
    );
  const [note, table] =
    'microF1' in report
      ? ['Each label is a decision of its own.', <MissedAndAdded report={report} count={count} />]
      : report.perLabel.length > LARGEST_MATRIX
        ? [
            'Labels that trade rows both ways may be one label.',
            <Pairs report={report} count={count} />,
          ]
        : ['The bold diagonal counts right answers.', <Matrix report={report} count={count} />];
  return (
    <Section title="What it confuses" note={`${note} Choose a number to see its rows.`}>
      {table}
    </Section>
  );
}
