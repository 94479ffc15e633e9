import type { RankedLabel } from 'textlogit';
import { percent } from './format.js';
import { LabelName, useTone } from './label.js';

interface Props {
  label: string | null;
  /** From 0 to 1. */
  share: number;
  figure: string;
}

export function Bar({ label, share, figure }: Props) {
  return (
    <span class="bar" style={useTone()(label)}>
      <LabelName label={label} /> <span class="number">{figure}</span>
      <span class="track">
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}

export function Probabilities({ ranked }: { ranked: readonly RankedLabel[] }) {
  return (
    <ul class="bars" aria-label="Probabilities">
      {ranked.map(({ label, probability }, position) => (
        <li key={position}>
          <Bar label={String(label)} share={probability} figure={percent(probability)} />
        </li>
      ))}
    </ul>
  );
}
