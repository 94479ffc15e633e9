import { useEffect, useState } from 'preact/hooks';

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
      <pre tabIndex={0}>
        {code.split(/^/m).map((line) => (
          <span class={line.trim().startsWith('//') ? 'comment' : undefined}>{line}</span>
        ))}
      </pre>
      <button aria-live="polite" onClick={() => void copy()}>
        {caption}
      </button>
    </div>
  );
}
