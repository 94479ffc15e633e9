// The frame around the four steps of a piece of work.
import { cancel, failure, isCancelled, step, summary, update } from '../state/bench.js';
import { route, STEPS } from '../state/route.js';
import { choose, isRestored, notice, slot, work } from '../state/session.js';
import { Labels } from '../ui/label.js';
import { Lazy } from '../ui/lazy.js';
import { Problem } from '../ui/outcome.js';
import { Pane } from '../ui/pane.js';
import { Progress } from '../ui/progress.js';
import { ExportView } from './export/view.js';
import { Keeping, leave, StorageProblem } from './keeping.js';
import { SortView } from './sort/view.js';
import { Start } from './texts/start.js';
import { TextsView } from './texts/view.js';

const NAMES = { texts: 'Texts', sort: 'Sort', check: 'Check', export: 'Take away' };

/** Where the page has each option of the reader that would mend a failure. */
const HINTS: Partial<Record<string, string>> = {
  encoding: ' Or choose its encoding in the menu “Encoding”, under “Reading options”.',
  quotes: ' Or set “Quotes” to “Are text”, under “Reading options”.',
};

function Notice({ text, revert }: NonNullable<typeof notice.value>) {
  const settle = (choices?: typeof revert) => {
    if (choices) choose(choices);
    notice.value = undefined;
  };
  return (
    <p class="notes row centred" role="status">
      {text}
      {revert && (
        <button class="link" onClick={() => settle(revert)}>
          Take it back
        </button>
      )}
      <button class="link" onClick={() => settle()}>
        Dismiss
      </button>
    </p>
  );
}

function Status() {
  const again = (
    <button class="link" onClick={update}>
      Try again
    </button>
  );
  const stays = summary.value && ' The last good result stays.';
  return (
    <div class="stack messages">
      <StorageProblem />
      {notice.value && <Notice {...notice.value} />}
      {failure.value && (
        <Problem>
          {failure.value.message}
          {failure.value.options.map((option) => HINTS[option])}
          {stays} {again}
        </Problem>
      )}
      {isCancelled.value && (
        <p class="notes" role="status">
          Cancelled.{stays} {again}
        </p>
      )}
      {step.value && !isCancelled.value && (
        <div class="floating card">
          <Progress {...step.value} onCancel={cancel} />
        </div>
      )}
    </div>
  );
}

export default function Workbench() {
  if (!isRestored.value) return <p class="waiting">Loading…</p>;
  if (!work.value) return <Start />;
  const current = route.value;
  return (
    <Labels.Provider key={slot.value} value={summary.value?.labels ?? []}>
      <div class="work-head">
        <h1>
          <bdi>{work.value.source.file.name}</bdi>
        </h1>
        <Keeping>
          <button class="link" onClick={leave}>
            Other texts
          </button>
        </Keeping>
        <nav class="steps" aria-label="Steps">
          {STEPS.map((to) => (
            <a href={`#${to}`} aria-current={to === current && 'step'}>
              {NAMES[to]}
            </a>
          ))}
        </nav>
      </div>
      <Status />
      <Pane shown={current === 'texts'}>
        <TextsView />
      </Pane>
      <Pane shown={current === 'sort'}>
        <SortView />
      </Pane>
      <Pane shown={current === 'check'}>
        <Lazy load={() => import('./check/view.js')} />
      </Pane>
      <Pane shown={current === 'export'}>
        <ExportView />
      </Pane>
    </Labels.Provider>
  );
}
