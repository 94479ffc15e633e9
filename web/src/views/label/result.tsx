import type { ComponentChildren } from 'preact';
import { Bars } from '../../ui/bars.js';
import { download } from '../../ui/download.js';
import { counted, duration, integer, percent, wholePercent } from '../../ui/format.js';
import { Figures, Notices } from '../../ui/layout.js';
import { Table } from '../../ui/table.js';
import type { Labelled } from '../../worker/labelling.js';

const MOST_BARS = 10;

/** `children` stand beside the download button. */
export function Result(props: Labelled & { children: ComponentChildren }) {
  const { file, milliseconds, rows, coverage, counts, notices, preview, children } = props;
  return (
    <>
      <Figures
        figures={[
          ['Rows labelled', integer(rows)],
          ['Time, with reading', duration(milliseconds)],
          ['Words known', wholePercent(coverage)],
        ]}
      />
      <Notices notices={notices} />
      <div class="card padded stack">
        <Bars
          title="Rows by label"
          bars={counts.slice(0, MOST_BARS).map(([name, count]) => ({
            name,
            share: count / rows,
            figure: `${integer(count)} (${wholePercent(count / rows)})`,
          }))}
        />
        {counts.length === 0 && <p>No row was given a label.</p>}
        {counts.length > MOST_BARS && (
          <p class="hint">And {counted(counts.length - MOST_BARS, 'rarer label')}.</p>
        )}
      </div>
      <div class="row centred">
        <button class="primary" onClick={() => download(file)}>
          Download labelled CSV
        </button>
        {children}
      </div>
      <Table
        title="Preview of the labelled rows"
        rows={preview}
        columns={[
          { name: 'Text', kind: 'prose', cell: ({ text }) => text },
          { name: 'Label', cell: ({ answers }) => answers.map(({ label }) => label).join(', ') },
          {
            name: 'Probability',
            kind: 'number',
            cell: ({ answers }) =>
              answers.map(({ probability }) => percent(probability)).join(', '),
          },
        ]}
      />
    </>
  );
}
