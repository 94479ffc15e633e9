import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { excerpt } from 'textlogit/table';
import { writingDirection } from '../text/direction.js';
import { Probabilities } from '../ui/bars.js';
import { percent } from '../ui/format.js';
import { LabelName, LabelNames, useTone } from '../ui/label.js';
import { Outcome } from '../ui/outcome.js';
import { Segments, TintedText } from '../ui/tinted-text.js';
import { useAsync } from '../ui/use-async.js';
import type { RowMark } from '../work/work.js';
import type { RowView, Summary } from '../worker/sorting.js';
import type { RowSource } from './source.js';

const SHOWN_CHARACTERS = 180;
const MOST_BARS = 4;

export type Correct = (mark: RowMark, labels: string[]) => void;

interface Props {
  view: RowView;
  summary: Summary;
  source: RowSource;
  note: ComponentChildren;
  isOpen: boolean;
  onToggle: () => void;
  onCorrect: Correct | undefined;
}

export const toggled = <T,>(items: readonly T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

function LabelCell({ view: { labels, mark, place, isEmpty }, summary, onCorrect }: Props) {
  const tone = useTone();
  // With many labels, these are most of the table's nodes.
  const options = useMemo(
    () => summary.labels.map((label, position) => <option value={position}>{label}</option>),
    [JSON.stringify(summary.labels)],
  );
  if (!onCorrect || summary.multiLabel || isEmpty || summary.labels.length === 0) {
    return <LabelNames labels={labels} />;
  }
  return (
    <span class="label-menu" style={tone(labels[0])}>
      <select
        aria-label={`Label of row ${place}`}
        title={labels[0]}
        value={summary.labels.indexOf(labels[0]!)}
        onChange={({ currentTarget }) => onCorrect(mark, [summary.labels[+currentTarget.value]!])}
      >
        <option value={-1} disabled hidden>
          no label
        </option>
        {options}
      </select>
    </span>
  );
}

function Detail({ view, summary, source, onCorrect }: Props) {
  const { mark, words, labels } = view;
  const detail = useAsync(() => source.detail(mark.row), [view]);
  return (
    <Outcome of={detail}>
      {({ segments, ranked, cells }) => (
        <div class="row-detail">
          {segments.length > 1 && <Segments text={mark.text} words={words} segments={segments} />}
          {ranked.length > 0 && <Probabilities ranked={ranked.slice(0, MOST_BARS)} />}
          {onCorrect && summary.multiLabel && !view.isEmpty && (
            <div class="chips" role="group" aria-label={`Labels of row ${view.place}`}>
              {summary.labels.map((label) => (
                <button
                  aria-pressed={labels.includes(label)}
                  onClick={() => onCorrect(mark, toggled(labels, label))}
                >
                  <LabelName label={label} />
                </button>
              ))}
            </div>
          )}
          {onCorrect && view.by === 'model' && (
            <button class="small" onClick={() => onCorrect(mark, labels)}>
              Confirm the label
            </button>
          )}
          {cells.length > 0 && (
            <dl class="cells">
              {cells.map(({ name, value }) => (
                <div>
                  <dt>{excerpt(name, 60)}</dt>
                  <dd dir="auto">{excerpt(value)}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      )}
    </Outcome>
  );
}

/** The cells of one row of the table. */
export function Row(props: Props) {
  const { view, note, isOpen, onToggle } = props;
  const { place, mark, words, by, confidence } = view;
  const text = isOpen ? mark.text : excerpt(mark.text, SHOWN_CHARACTERS);
  return (
    <>
      <div role="cell" class="place">
        <button aria-expanded={isOpen} aria-label={`Details of row ${place}`} onClick={onToggle}>
          {place}
        </button>
      </div>
      <div role="cell" class="text">
        <p dir={writingDirection(text)} class={isOpen ? 'whole' : undefined}>
          {text ? <TintedText text={text} words={words} /> : <i class="hint">no text</i>}
        </p>
        {note && <p class="hint">{note}</p>}
      </div>
      <div role="cell" class="label">
        <LabelCell {...props} />
      </div>
      <div role="cell" class="confidence number">
        {confidence === undefined
          ? by && <span class={`tag ${by}`}>{by}</span>
          : percent(confidence)}
      </div>
      {isOpen && (
        <div role="cell" class="details">
          <Detail {...props} />
        </div>
      )}
    </>
  );
}
