import { failure, isCancelled, layout } from '../state/bench.js';
import { work } from '../state/session.js';
import { lessonOf } from '../work/work.js';

/** Says why there is no model yet. */
export function WaitingFor() {
  const { method, modelFile } = work.value!;
  if (failure.value ?? isCancelled.value) {
    return (
      <>
        Nothing is sorted yet. The file and its columns are under <a href="#texts">Texts</a>.
      </>
    );
  }
  if (!layout.value) return <>Reading the file…</>;
  if (!method || (method === 'model' && !modelFile) || !layout.value.columns) {
    return (
      <>
        Nothing is sorted yet. <a href="#texts">Choose the columns and the labels</a> first.
      </>
    );
  }
  return method === 'names' && lessonOf(work.value!).names.length < 2 ? (
    <>Name at least two labels, and every text is sorted under one of them.</>
  ) : (
    <>Sorting the texts…</>
  );
}

/** Stands in for a step whose results are not there. */
export const NotReady = () => (
  <p class="empty">
    <WaitingFor />
  </p>
);
