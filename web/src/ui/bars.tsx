interface Bar {
  name: string;
  /** From 0 to 1. */
  share: number;
  figure: string;
}

export function Bars({ title, bars }: { title: string; bars: Bar[] }) {
  return (
    <ul class="bars" aria-label={title}>
      {bars.map(({ name, share, figure }, position) => (
        <li key={position} data-label={name}>
          <bdi>{name}</bdi> <span class="number">{figure}</span>
          <span class="track">
            <span style={{ width: `${share * 100}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}
