import type { ComponentChildren } from 'preact';
import type { ExplanationPart } from 'textlogit';
import { writingDirection } from '../text/direction.js';
import { isSentiment, type LabelledSegment } from '../text/reading.js';
import { counted } from './format.js';
import { LabelNames } from './label.js';

/** Weights below this never get the full tint, even when they are the text's largest. */
const STRONG_WEIGHT = 0.6;
const MOST_SEGMENTS = 200;

export const direction = (weight: number) => (weight > 0 ? 'for' : 'against');

interface Props {
  text: string;
  words: readonly ExplanationPart[];
}

/** The text from `start` to `end`, with each word tinted by its weight. */
export function TintedText({
  text,
  words,
  start = 0,
  end = text.length,
}: Props & { start?: number; end?: number }) {
  const strongest = Math.max(STRONG_WEIGHT, ...words.map(({ weight }) => Math.abs(weight)));
  const pieces: ComponentChildren[] = [];
  let done = start;
  for (const word of words.toSorted((a, b) => a.start - b.start)) {
    // One character can expand to several tokens, which then share their offsets.
    if (word.start < done || word.end > end || word.start === word.end) continue;
    const style = { '--strength': `${Math.abs(word.weight) / strongest}` };
    pieces.push(
      text.slice(done, word.start),
      <mark class={direction(word.weight)} style={style}>
        {text.slice(word.start, word.end)}
      </mark>,
    );
    done = word.end;
  }
  return <>{[...pieces, text.slice(done, end)]}</>;
}

/** Each segment on a line of its own, beside the label that it gets alone. */
export function Segments({ segments, ...tinted }: Props & { segments: LabelledSegment[] }) {
  return (
    <ul class="segments" aria-label="Segments">
      {segments.slice(0, MOST_SEGMENTS).map(({ start, end, labels }) => (
        <li>
          <p dir={writingDirection(tinted.text.slice(start, end))}>
            <TintedText {...tinted} start={start} end={end} />
          </p>
          <span>
            <LabelNames labels={labels} />
          </span>
        </li>
      ))}
      {segments.length > MOST_SEGMENTS && (
        <li class="hint">And {counted(segments.length - MOST_SEGMENTS, 'more segment')}.</li>
      )}
    </ul>
  );
}

export function Legend({ labels }: { labels: readonly string[] }) {
  const [pro, contra] = isSentiment(labels)
    ? ['positive', 'negative']
    : ['for the label', 'against it'];
  return (
    <p class="legend">
      <mark class="for">{pro}</mark> <mark class="against">{contra}</mark> A deeper tint is a larger
      weight.
    </p>
  );
}
