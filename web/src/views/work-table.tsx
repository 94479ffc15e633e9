import { RowTable, type RowTableProps } from '../rows/row-table.js';
import { bench } from '../state/bench.js';
import { edit, work } from '../state/session.js';
import { download } from '../ui/download.js';
import { Notices } from '../ui/layout.js';
import { Outcome } from '../ui/outcome.js';
import { useAction } from '../ui/use-async.js';
import { addAnswer } from '../work/lessons.js';
import { baseName } from '../work/work.js';

/** Downloads rows in a file whose name has this ending. By default, all. */
export function useRowDownload() {
  const [save, saving] = useAction(async (ending: string, only?: Int32Array) => {
    const { file, notices } = await bench.value!.exportRows(baseName(work.value!) + ending, only);
    download(file);
    return notices;
  });
  const outcome = (
    <Outcome of={saving} waiting="Writing the file…">
      {(notices) => <Notices title="Notices on the file" notices={notices} />}
    </Outcome>
  );
  return [save, outcome] as const;
}

/** Brings the table of the present view into sight, after something else has filtered it. */
export const revealTable = () =>
  document.querySelector('.row-table:not([hidden] *)')?.scrollIntoView({ block: 'nearest' });

/** The table on the open work, in which labels can be corrected. */
export function WorkTable(props: Pick<RowTableProps, 'summary' | 'query' | 'onQuery' | 'noteOn'>) {
  const [save, outcome] = useRowDownload();
  return (
    <RowTable
      {...props}
      source={bench.value!}
      onCorrect={(mark, labels) => edit((before) => addAnswer(before, { ...mark, labels }))}
      actions={(rows) => (
        <>
          <button class="link" onClick={() => save('-selection.csv', rows)}>
            Download these rows
          </button>
          {outcome}
        </>
      )}
    />
  );
}
