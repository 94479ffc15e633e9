import { plot, type PlotOptions } from '@observablehq/plot';
import { useEffect, useRef, useState } from 'preact/hooks';

export const MARGINS = { marginTop: 30, marginRight: 20, marginBottom: 42, marginLeft: 40 };

interface Props {
  /** What the chart shows, for those who cannot see it. */
  description: string;
  height: number;
  options: PlotOptions | ((width: number) => PlotOptions);
}

/** A plot as wide as its container. */
export function Chart({ description, height, options }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const own = typeof options === 'function' ? options(width) : options;
    const svg = plot({ width, height, ...MARGINS, ...own });
    // The content security policy forbids Plot's inline style sheet; charts.css stands in for it.
    svg.querySelector('style')?.remove();
    svg.setAttribute('aria-hidden', 'true');
    frame.current!.replaceChildren(svg);
  }, [width, height, options]);

  return (
    <div
      ref={frame}
      class="chart"
      role="img"
      aria-label={description}
      style={{ height: `${height}px` }}
    />
  );
}
