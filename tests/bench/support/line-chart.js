// Draws accuracy against rows a label as an SVG. It has no background, so every colour is a middle
// tone that reads on light and on dark pages.
import { percent } from './table.js';

const [WIDTH, HEIGHT] = [720, 270];
const [LEFT, RIGHT, TOP, BOTTOM] = [50, 450, 36, 222];
const LINE_HEIGHT = 19;
const GREY = '#757c85';

const text = (x, y, content, attributes = '') =>
  `<text x="${x}" y="${y}" dy=".35em" ${attributes}>${content}</text>`;

/**
 * `ticks` name the steps along the bottom. Each of `lines` is `{ name, colour, isPeer, shares }`,
 * with a share for each tick, or NaN where there is none. The last tick must have one.
 */
export function lineChart(title, ticks, lines) {
  const tenths = lines.flatMap(({ shares }) => shares.filter(Number.isFinite).map((s) => 10 * s));
  const [low, high] = [Math.floor(Math.min(...tenths)), Math.ceil(Math.max(...tenths))];
  const xOf = (i) => Math.round(LEFT + ((RIGHT - LEFT) * i) / (ticks.length - 1));
  const yOf = (share) =>
    +(BOTTOM - ((BOTTOM - TOP) * (10 * share - low)) / (high - low)).toFixed(1);

  const parts = [`<title>${title}</title>`, text(0, 10, title, 'font-weight="600"')];
  for (let tenth = low; tenth <= high; tenth++) {
    const y = yOf(tenth / 10);
    parts.push(`<path d="M${LEFT} ${y}H${RIGHT}" stroke="${GREY}" opacity=".3"/>`);
    parts.push(text(LEFT - 12, y, `${10 * tenth}%`, 'text-anchor="end"'));
  }
  parts.push(
    ...ticks.map((tick, i) => text(xOf(i), BOTTOM + 17, tick, 'text-anchor="middle"')),
    text((LEFT + RIGHT) / 2, BOTTOM + 37, 'Rows a label', 'text-anchor="middle"'),
  );

  let nameY = -Infinity;
  const fromTop = lines.toSorted((a, b) => b.shares.at(-1) - a.shares.at(-1));
  for (const { name, colour, isPeer, shares } of fromTop) {
    const points = shares.flatMap((s, i) => (Number.isFinite(s) ? [[xOf(i), yOf(s)]] : []));
    const stroke = isPeer ? 'stroke-width="2" stroke-dasharray="6 4"' : 'stroke-width="3"';
    const caption = `${percent(shares.at(-1))}% ${name}`;
    nameY = Math.max(yOf(shares.at(-1)), Math.round(nameY + LINE_HEIGHT));
    parts.push(
      `<g fill="${colour}" font-weight="${isPeer ? 400 : 700}">`,
      `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" ${stroke}/>`,
      ...points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3.5"/>`),
      text(RIGHT + 12, nameY, caption),
      '</g>',
    );
  }
  const size = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`;
  const font = `font-family="Helvetica, Arial, sans-serif" font-size="14" fill="${GREY}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${font}>\n${parts.join('\n')}\n</svg>\n`;
}
