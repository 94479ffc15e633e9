import { useState } from 'preact/hooks';
import { download } from '../../ui/download.js';
import { Outcome } from '../../ui/outcome.js';
import { useAsync } from '../../ui/use-async.js';
import { inWorker } from '../../worker/client.js';
import type { ModelChoice } from '../../worker/labelling.js';
import type { Source } from '../../worker/source.js';

/** A workbook takes longer to write than CSV, so it is made only when it is asked for. */
export function WorkbookButton({ source, model }: { source: Source; model: ModelChoice }) {
  const [presses, setPresses] = useState(0);
  const writing = useAsync(
    (signal) =>
      presses === 0
        ? undefined
        : inWorker(signal, (jobs) => jobs.labelWorkbook(source, model)).then(download),
    [presses],
  );
  return (
    <>
      <button onClick={() => setPresses(presses + 1)}>Download labelled workbook</button>
      <Outcome of={writing} waiting="Writing the workbook…">
        {() => null}
      </Outcome>
    </>
  );
}
