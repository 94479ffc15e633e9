import { failure, isCancelled, layout } from '../state/bench.js';
import { work } from '../state/session.js';

/** Stands in for a step whose results are not there, and says what they wait for. */
export function NotReady() {
  const { method, modelFile } = work.value!;
  const isUndecided =
    !method || (method === 'model' && !modelFile) || (layout.value && !layout.value.columns);
  const isStopped = failure.value ?? isCancelled.value;
  return (
    <p class="empty">
      {isUndecided || isStopped ? (
        <>
          There is nothing here yet. <a href="#texts">Choose the columns and the labels</a> first.
        </>
      ) : method === 'names' && layout.value ? (
        <>
          There is no model yet. <a href="#sort">Name at least two labels</a> first.
        </>
      ) : (
        'Reading the rows…'
      )}
    </p>
  );
}
