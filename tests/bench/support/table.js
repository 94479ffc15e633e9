export const percent = (share) => (100 * share).toFixed(1);
export const points = (share) => `${share < 0 ? '' : '+'}${percent(share)}`;
export const whole = (number) => Math.round(number).toLocaleString('en');
export const times = (ratio) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;
export const kilobytes = (bytes) => `${whole(bytes / 1e3)} KB`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export function duration(seconds) {
  const [scale, unit] = seconds >= 1 ? [1, 's'] : seconds >= 1e-3 ? [1e3, 'ms'] : [1e6, 'µs'];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

/** Prints the head of a Markdown table, and returns a function that prints a row. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map((_, column) => (column === 0 ? '---' : '--:')));
  return row;
}
