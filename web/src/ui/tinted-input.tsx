import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { ExplanationPart } from 'textlogit';

/** Weights below this never get the full tint, even when they are the text's largest. */
const STRONG_WEIGHT = 0.6;
const LONG_TEXT = 160;

export const direction = (weight: number) => (weight > 0 ? 'for' : 'against');

function tint(text: string, parts: readonly ExplanationPart[]): ComponentChildren[] {
  const strongest = Math.max(STRONG_WEIGHT, ...parts.map(({ weight }) => Math.abs(weight)));
  const pieces: ComponentChildren[] = [];
  let done = 0;
  for (const { start, end, weight } of [...parts].sort((a, b) => a.start - b.start)) {
    // One character can expand to several tokens, which then share their offsets.
    if (start < done) continue;
    pieces.push(
      text.slice(done, start),
      <mark class={direction(weight)} style={{ '--strength': `${Math.abs(weight) / strongest}` }}>
        {text.slice(start, end)}
      </mark>,
    );
    done = end;
  }
  // The space keeps a last, empty line from collapsing.
  return [...pieces, text.slice(done), ' '];
}

interface Props {
  name: string;
  text: string;
  parts?: readonly ExplanationPart[];
  onText: (text: string) => void;
}

/** A text area over a copy of its text, which sets its height and carries the tints. */
export function TintedInput({ name, text, parts = [], onText }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{name}</label>
      <div class="tinted-input" data-long={text.length > LONG_TEXT}>
        <div dir="auto" aria-hidden="true">
          {tint(text, parts)}
        </div>
        <textarea
          id={id}
          dir="auto"
          rows={1}
          // Some browsers check spelling on a server.
          spellcheck={false}
          placeholder="Type anything…"
          value={text}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
        />
      </div>
    </div>
  );
}
