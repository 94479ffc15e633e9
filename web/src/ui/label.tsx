import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

const HUES = [255, 75, 345, 150, 300, 215, 25, 115];
const SENTIMENT_TONES: Partial<Record<string, string>> = {
  positive: 'var(--for)',
  negative: 'var(--against)',
  neutral: 'var(--edge)',
};

/** The labels in their order, which gives each its colour. */
export const Labels = createContext<readonly string[]>([]);

/** Gives the style that sets `--tone` to a label's colour. */
export function useTone() {
  const labels = useContext(Labels);
  return (label: string | null | undefined) => {
    const hue = HUES[labels.indexOf(label!) % HUES.length];
    const own = hue === undefined ? 'var(--edge)' : `oklch(var(--tone-light) 0.13 ${hue})`;
    return { '--tone': Object.hasOwn(SENTIMENT_TONES, label!) ? SENTIMENT_TONES[label!] : own };
  };
}

/** Lets a long label such as "card_payment_not_recognised" wrap after its underscores. */
export const breakable = (text: string) =>
  text.split('_').map((part, i) => (i === 0 ? part : ['_', <wbr />, part]));

export function LabelName({ label }: { label: string | null }) {
  return (
    <span class="label-name" style={useTone()(label)}>
      {label === null ? <i>no label</i> : <bdi>{breakable(label)}</bdi>}
    </span>
  );
}

export const LabelNames = ({ labels }: { labels: readonly string[] }) => (
  <>
    {(labels.length > 0 ? labels : [null]).map((label) => (
      <>
        <LabelName label={label} />{' '}
      </>
    ))}
  </>
);
