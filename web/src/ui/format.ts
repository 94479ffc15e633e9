export { percent } from 'textlogit/table';

const formatter = (options: Intl.NumberFormatOptions) => {
  const format = new Intl.NumberFormat('en', options);
  return (value: number) => format.format(value).replace('-', '−');
};

export const integer = formatter({ maximumFractionDigits: 0 });
export const rounded = formatter({ maximumSignificantDigits: 3 });
export const wholePercent = formatter({ style: 'percent' });
export const signed = formatter({
  signDisplay: 'exceptZero',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export const kilobytes = (bytes: number) => `${integer(Math.ceil(bytes / 1000))} KB`;

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${integer(count)} ${count === 1 ? one : many}`;

export function duration(milliseconds: number): string {
  if (milliseconds < 1) return `${rounded(milliseconds * 1000)} µs`;
  if (milliseconds < 1000) return `${rounded(milliseconds)} ms`;
  return `${rounded(milliseconds / 1000)} s`;
}

export const moment = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** "English and Spanish", from their codes. */
export function languageNames(codes: readonly string[]): string {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return new Intl.ListFormat('en-GB').format(codes.map((code) => names.of(code) ?? code));
}
