// Notices and progress on standard error, and users' text made safe to show.

/** What a terminal would obey rather than show: control codes, and overrides of text direction. */
const CONTROL = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const CONTROL_BUT_LAYOUT = new RegExp(`(?![\\n\\t])${CONTROL.source}`, 'gu');
const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 100;

let lastDrawn = 0;

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line, with each control character written as JSON would escape it. */
export function printable(text: string): string {
  return text.replace(CONTROL, escape);
}

export function printableLines(text: string): string {
  return text.replace(CONTROL_BUT_LAYOUT, escape);
}

/** A line of JSON that is safe to show, and parses to the very same value. */
export function jsonLine(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

export function showNotices(notices: readonly string[]): void {
  clearProgress();
  for (const notice of notices) console.error(`note: ${printable(notice)}`);
}

/** Redraws one line, on a terminal only. */
export function showProgress(activity: string, fraction?: number): void {
  if (!process.stderr.isTTY || Date.now() - lastDrawn < REDRAW_MILLISECONDS) return;
  clearProgress();
  lastDrawn = Date.now();
  const line = fraction === undefined ? activity : `${bar(fraction)} ${activity}`;
  process.stderr.write(line.slice(0, (process.stderr.columns || Infinity) - 1));
}

export function clearProgress(): void {
  if (lastDrawn === 0) return;
  lastDrawn = 0;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
}

function bar(fraction: number): string {
  const filled = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  return `${filled} ${(100 * fraction).toFixed(0).padStart(3)}%`;
}
