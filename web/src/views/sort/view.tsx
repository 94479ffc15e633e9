import { useState } from 'preact/hooks';
import { isCurrent, layout, summary, trained } from '../../state/bench.js';
import { sortQuery } from '../../state/queries.js';
import { work } from '../../state/session.js';
import { isSentiment } from '../../text/reading.js';
import { wholePercent } from '../../ui/format.js';
import { Notices } from '../../ui/layout.js';
import { hasOwnLabels } from '../../work/work.js';
import { NotReady, WaitingFor } from '../not-ready.js';
import { WorkTable } from '../work-table.js';
import { Breakdown } from './breakdown.js';
import { Estimate } from './estimate.js';
import { Languages } from './languages.js';
import { Opinions } from './opinions.js';
import { Shares } from './shares.js';
import { Teach } from './teach.js';

export function SortView() {
  const [wantsQuestions, setWantsQuestions] = useState(false);
  const now = summary.value;
  if (!now || !work.value) return <NotReady />;

  const hasModel = !!now.key;
  const isOwn = hasOwnLabels(work.value);
  const canTeach = hasModel && (now.by.model > 0 || work.value.method === 'names');
  const isTeaching = canTeach && (isOwn || wantsQuestions);

  return (
    <div class="sorting" data-current={isCurrent.value}>
      <div class="stack lead">
        {!hasModel && (
          <p class="notes" role="status">
            <WaitingFor />
          </p>
        )}
        {isTeaching && <Teach summary={now} />}
        {work.value.method === 'column' && hasModel && !canTeach && (
          <p class="notes">
            Every row has a label, and the model has learnt from them.{' '}
            <a href="#check">Check how good it is</a>, and which labels it doubts.
          </p>
        )}
        {hasModel && isSentiment(now.labels) && <Opinions summary={now} />}
      </div>
      <div class="stack side">
        <Shares summary={now} />
        {canTeach && (
          <section class="panel card">
            <h2>Accuracy</h2>
            {isTeaching ? (
              <Estimate />
            ) : (
              <>
                <p class="hint">
                  The model knows {wholePercent(now.coverage)} of these words. Answer a few
                  questions to fit it to your texts, and to measure it.
                </p>
                <button onClick={() => setWantsQuestions(true)}>Teach it</button>
              </>
            )}
          </section>
        )}
        {hasModel && !!layout.value?.others.length && (
          <Breakdown summary={now} layout={layout.value} />
        )}
        {hasModel && isOwn && <Languages />}
        {hasModel && <Notices title="Languages" notices={trained.value?.notices ?? []} />}
        <Notices notices={now.notices} />
      </div>
      <WorkTable
        summary={now}
        query={sortQuery.value}
        onQuery={(query) => (sortQuery.value = query)}
      />
    </div>
  );
}
