import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { AnyModel, ExplanationPart, Label } from 'textlogit';
import { excerpt } from 'textlogit/table';
import { Bars } from './bars.js';
import { duration, percent, signed, wholePercent } from './format.js';
import { direction, TintedInput } from './tinted-input.js';

const MOST_BARS = 5;
const MOST_TINTS = 300;
const MOST_LISTED = 5;
const LEAST_WEIGHT = 0.05;
const TYPING_PAUSE_MS = 200;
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

/** The words that pull towards `label` or away from it, strongest first. */
function weighWords(model: AnyModel, text: string, label: Label, opposite?: Label) {
  const against = opposite === undefined ? [] : model.explain(text, opposite).parts;
  return model
    .explain(text, label)
    .parts.map((part, i) => ({ ...part, weight: part.weight - (against[i]?.weight ?? 0) }))
    .filter(({ weight }) => Math.abs(weight) >= LEAST_WEIGHT)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, MOST_TINTS);
}

function StrongestWords({ words }: { words: ExplanationPart[] }) {
  return (
    <ul class="words" aria-label="Strongest words">
      {words.slice(0, MOST_LISTED).map(({ text, weight }) => (
        <li class={direction(weight)}>
          <bdi>{excerpt(text, 30)}</bdi> <span class="number">{signed(weight)}</span>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  model: AnyModel;
  text: string;
  onText: (text: string) => void;
  /** Two labels to weigh every word between. By default it is for or against the likeliest. */
  poles?: readonly [Label, Label];
  children?: ComponentChildren;
}

/** A box to type in, with a model's verdict and its reasons. */
export function Playground({ model, text, onText, poles, children }: Props) {
  const { prediction, ranked, label, words } = useMemo(() => {
    const ranked = model.rank(text, MOST_BARS);
    const label = poles?.[0] ?? ranked[0]!.label;
    const words = weighWords(model, text, label, poles?.[1]);
    return { prediction: model.predict(text), ranked, label, words };
  }, [model, text, poles]);

  const [milliseconds, setMilliseconds] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setMilliseconds(timePrediction(model, text)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [model, text]);

  const verdict = 'labels' in prediction ? prediction.labels.join(', ') : String(prediction.label);
  if (poles) ranked.sort((a, b) => model.labels.indexOf(b.label) - model.labels.indexOf(a.label));

  return (
    <div class="playground card">
      <div class="stack">
        <TintedInput name="Your text" text={text} parts={words} onText={onText} />
        <p class="legend">
          <mark class="for">{poles ? label : `for ${label}`}</mark>{' '}
          <mark class="against">{poles?.[1] ?? 'against it'}</mark> A deeper tint is a larger
          weight.
        </p>
        {children}
      </div>
      <div class="stack reading">
        <p class="verdict" role="status">
          <span class="caption">Verdict</span> <bdi>{verdict || 'no label'}</bdi>
        </p>
        <Bars
          title="Probabilities"
          bars={ranked.map(({ label, probability }) => ({
            name: String(label),
            share: probability,
            figure: percent(probability),
          }))}
        />
        <StrongestWords words={words} />
        <p class="hint">
          <b>{milliseconds === undefined ? '…' : duration(milliseconds)}</b> a prediction, measured
          here. The model knows {wholePercent(prediction.coverage)} of these words.
        </p>
      </div>
    </div>
  );
}
