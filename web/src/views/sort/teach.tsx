import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { toggled } from '../../rows/row.js';
import { question } from '../../state/bench.js';
import { canUndo, edit, undo, work } from '../../state/session.js';
import { writingDirection } from '../../text/direction.js';
import { counted } from '../../ui/format.js';
import { LabelName } from '../../ui/label.js';
import { useShown } from '../../ui/pane.js';
import { Select } from '../../ui/select.js';
import { addAnswer } from '../../work/lessons.js';
import { lessonOf } from '../../work/work.js';
import type { Summary } from '../../worker/sorting.js';

/** As many as there are digit keys. */
const MOST_BUTTONS = 9;

/** Texts that are longer than this, on average, get a taller box. */
const LONG_TEXT = 100;

const REASONS = {
  doubt: 'The model is unsure of this one',
  chance: 'Spot check: drawn by chance, to measure the model',
};

/** A key presses the button that has it as its shortcut, unless the user is typing. */
function useShortcuts() {
  const scope = useRef<HTMLElement>(null);
  const isShown = useShown();
  // Before the paint, so that a key is heeded as soon as the question shows.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isTyping = (event.target as Element).matches(
        'input:not([type=checkbox]), textarea, select',
      );
      if (!isShown || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
        return;
      // A digit goes by its place, since some keyboards have digits only with Shift.
      const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
      scope.current
        ?.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`)
        ?.click();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [isShown]);
  return scope;
}

const Key = ({ name }: { name: string | number }) => <kbd aria-hidden="true">{name}</kbd>;

function answer(labels?: string[]) {
  const { sheet, row, text, reason, guess } = question.value!;
  const last = lessonOf(work.value!).answers.at(-1);
  // A second press may come before the next question does.
  if (last?.row === row && last.sheet === sheet) return;
  edit((before) => addAnswer(before, { sheet, row, text, reason, guess, labels }));
}

export function Teach({ summary: { labels, multiLabel, by, meanLength } }: { summary: Summary }) {
  const scope = useShortcuts();
  const [ticked, setTicked] = useState<string[]>([]);
  const asked = question.value;
  useLayoutEffect(() => setTicked([]), [asked?.row]);

  // A newer model must not move the buttons while the user reaches for one.
  const likeliest = useMemo(() => asked?.likeliest ?? [], [asked?.row, JSON.stringify(labels)]);
  const offered = labels.length > MOST_BUTTONS ? [...new Set(likeliest)] : labels;
  const give = (label: string) =>
    multiLabel ? setTicked(toggled(ticked, label)) : answer([label]);

  return (
    <section ref={scope} class="panel card teach">
      <div class="row spread">
        <h2>{multiLabel ? 'Which labels fit?' : 'Which label fits?'}</h2>
        <p class="hint">{counted(by.you, 'answer')} so far</p>
      </div>
      <div aria-live="polite">
        <blockquote
          dir={writingDirection(asked?.text ?? '')}
          tabIndex={0}
          key={asked?.row}
          class={meanLength > LONG_TEXT ? 'long' : undefined}
        >
          {asked?.text ?? 'There is no row left to ask about.'}
        </blockquote>
        {asked && <p class={`hint reason ${asked.reason}`}>{REASONS[asked.reason]}</p>}
      </div>
      {asked && (
        <div class="answers" role="group" aria-label="Answers">
          {[...offered, ...ticked.filter((it) => !offered.includes(it))].map((label, i) => (
            <button
              aria-keyshortcuts={i < MOST_BUTTONS ? `${i + 1}` : undefined}
              aria-pressed={multiLabel ? ticked.includes(label) : undefined}
              onClick={() => give(label)}
            >
              {i < MOST_BUTTONS && <Key name={i + 1} />}
              <LabelName label={label} />
            </button>
          ))}
        </div>
      )}
      <div class="row">
        {asked && labels.length > MOST_BUTTONS && (
          <Select
            key={[asked.row, ticked].join()}
            name="Another label"
            options={labels}
            chosen={undefined}
            onChoose={(at) => give(labels[at]!)}
          />
        )}
        {asked && multiLabel && (
          <button class="primary" aria-keyshortcuts="D" onClick={() => answer(ticked)}>
            <Key name="D" />
            Done
          </button>
        )}
        <button class="quiet" aria-keyshortcuts="S" disabled={!asked} onClick={() => answer()}>
          <Key name="S" />
          Skip
        </button>
        <button class="quiet" aria-keyshortcuts="U" disabled={!canUndo.value} onClick={undo}>
          <Key name="U" />
          Undo
        </button>
      </div>
    </section>
  );
}
