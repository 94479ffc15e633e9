import type { ComponentChildren } from 'preact';

interface Props {
  title: ComponentChildren;
  children: ComponentChildren;
}

/** A view's heading and its opening sentences. */
export function Intro({ title, children }: Props) {
  return (
    <div class="intro">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

/** A part of a view, with its heading and its explanation in the margin. */
export function Section({ title, note, children }: Props & { note?: ComponentChildren }) {
  return (
    <section class="section">
      <div class="margin">
        <h2>{title}</h2>
        {note && <p>{note}</p>}
      </div>
      <div class="stack">{children}</div>
    </section>
  );
}

/** A row of headline numbers. */
export function Figures({ figures }: { figures: [name: string, value: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the reader should know about how a file was read. */
export function Notices({
  notices,
  title = 'Notices',
}: {
  notices: readonly string[];
  title?: string;
}) {
  if (notices.length === 0) return null;
  return (
    <ul class="notes" aria-label={title}>
      {notices.map((notice) => (
        <li>{notice}</li>
      ))}
    </ul>
  );
}
