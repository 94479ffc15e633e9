import { useEffect, useState } from 'preact/hooks';
import type { AnyModel } from 'textlogit';

/** A call of `predict` and its real result, as source code in which the user's text is quoted. */
export function predictionCode(name: string, model: AnyModel, text: string): string {
  const fields = Object.entries(model.predict(text)).map(
    ([key, value]) => `${key}: ${literal(value)}`,
  );
  return `${name}.predict(${literal(text)});\n// { ${fields.join(', ')} }`;
}

/** A value as JavaScript. No string can end its quotes, a line comment or a script element. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  if (typeof value !== 'string') return String(value);
  const escaped = value
    .replace(/['\\]/g, '\\$&')
    .replace(
      /[<\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu,
      (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return `'${escaped}'`;
}

export function Snippet({ code }: { code: string }) {
  const [caption, setCaption] = useState('Copy');
  useEffect(() => setCaption('Copy'), [code]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code);
      setCaption('Copied');
    } catch {
      setCaption('Select it to copy');
    }
  };
  return (
    <div class="snippet">
      <pre>
        {code.split(/^/m).map((line) => (
          <span class={line.startsWith('//') ? 'comment' : undefined}>{line}</span>
        ))}
      </pre>
      <button aria-live="polite" onClick={() => void copy()}>
        {caption}
      </button>
    </div>
  );
}
