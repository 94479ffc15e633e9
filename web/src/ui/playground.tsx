import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { AnyModel } from 'textlogit';
import { excerpt } from 'textlogit/table';
import { isSentiment, labelsOf, segmentsOf, weighWords } from '../text/reading.js';
import { Probabilities } from './bars.js';
import { duration, signed, wholePercent } from './format.js';
import { TextBox } from './text-box.js';
import { direction, Legend, Segments } from './tinted-text.js';
import { usePaused } from './use-paused.js';

const MOST_BARS = 5;
const MOST_LISTED = 5;
const TIMING_MS = 20;

/** The mean time of `predict`. One call is far shorter than a tick of the browser's clock. */
function timePrediction(model: AnyModel, text: string): number {
  const start = performance.now();
  for (let calls = 1; ; calls *= 2) {
    for (let call = 0; call < calls; call++) model.predict(text);
    const elapsed = performance.now() - start;
    if (elapsed >= TIMING_MS) return elapsed / (2 * calls - 1);
  }
}

function Timing({ model, text }: { model: AnyModel; text: string }) {
  const [milliseconds, setMilliseconds] = useState<number>();
  const paused = usePaused(text);
  useEffect(() => setMilliseconds(timePrediction(model, paused)), [model, paused]);
  return <b>{milliseconds === undefined ? '…' : duration(milliseconds)}</b>;
}

function read(model: AnyModel, text: string) {
  const ranked = model.rank(text, MOST_BARS);
  if (isSentiment(model.labels)) ranked.sort((a, b) => (a.label < b.label ? 1 : -1));
  const [words, segments] = [weighWords(model, { text }), segmentsOf(model, { text })];
  return { prediction: model.predict(text), ranked, words, segments };
}

interface Props {
  model: AnyModel;
  text: string;
  onText: (text: string) => void;
  notice?: string;
  children?: ComponentChildren;
}

/** A box to type in, with a model's verdict and its reasons. */
export function Playground({ model, text, onText, notice, children }: Props) {
  const reading = useMemo(() => (text.trim() ? read(model, text) : undefined), [model, text]);
  return (
    <div class="playground card">
      <div class="stack typing">
        <TextBox name="Your text" text={text} onText={onText} />
        {children}
      </div>
      <div class="stack reading">
        <p class="verdict" role="status">
          <span class="caption">Verdict</span>{' '}
          {reading ? (
            <bdi>{labelsOf(reading.prediction).join(', ') || 'no label'}</bdi>
          ) : (
            <span class="hint">Type a text to get one.</span>
          )}
        </p>
        {reading && (
          <>
            <Probabilities ranked={reading.ranked} />
            <ul class="words" aria-label="Strongest words">
              {reading.words.slice(0, MOST_LISTED).map(({ text, weight }) => (
                <li class={direction(weight)}>
                  <bdi>{excerpt(text, 30)}</bdi> <span class="number">{signed(weight)}</span>
                </li>
              ))}
            </ul>
            {notice && <p class="language-notice">{notice}</p>}
            <p class="hint">
              <Timing model={model} text={text} /> a prediction, measured here. The model knows{' '}
              {wholePercent(reading.prediction.coverage)} of these words.
            </p>
          </>
        )}
      </div>
      {reading && (
        <div class="stack reasons">
          <Segments text={text} {...reading} />
          <Legend labels={model.labels.map(String)} />
        </div>
      )}
    </div>
  );
}
