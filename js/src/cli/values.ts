// Parsers of the values of flags.
import { InvalidArgumentError } from 'commander';
import type { TableOptions } from '../table/types.js';
import type { NgramRange } from '../types.js';

const BYTES_IN = { b: 1, k: 1e3, kb: 1e3, m: 1e6, mb: 1e6 };

function numberParser(expected: string, isValid: (value: number) => boolean) {
  return (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!Number.isFinite(value) || !isValid(value))
      throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

export const parseShare = numberParser('a number from 0 to 1', (value) => value >= 0 && value <= 1);
export const parsePositive = numberParser('a number above 0', (value) => value > 0);

export function wholeNumberFrom(least: number): (text: string) => number {
  return numberParser(
    `a whole number, ${String(least)} or more`,
    (value) => Number.isInteger(value) && value >= least,
  );
}

export function parseBytes(text: string): number {
  const [, amount, unit = 'b'] = /^(\d+(?:\.\d+)?) ?(b|[km]b?)?$/.exec(text.toLowerCase()) ?? [];
  const bytes = Math.round(Number(amount) * BYTES_IN[unit as keyof typeof BYTES_IN]);
  if (bytes > 0) return bytes;
  throw new InvalidArgumentError('Expected a size such as 200000, 200KB or 1.5MB.');
}

export function parseRange(text: string): NgramRange {
  const [, least, most = least] = /^(\d+)(?:[-,](\d+))?$/.exec(text) ?? [];
  if (least === undefined) throw new InvalidArgumentError('Expected a range such as 1-2.');
  return [Number(least), Number(most)];
}

export function parseDelimiter(text: string): string {
  if (text === 'tab' || text === '\\t') return '\t';
  if (/^[^"\r\n]+$/.test(text)) return text;
  throw new InvalidArgumentError('Expected a character such as ";", or the word tab.');
}

export function parseLines(text: string): TableOptions['headerLine'] {
  const [first, last] = /^[1-9]\d*(-\d+)?$/.test(text) ? parseRange(text) : [1, 0];
  if (last < first)
    throw new InvalidArgumentError('Expected a line such as 3, or lines such as 1-3.');
  return text.includes('-') ? [first, last] : first;
}

/** Items between commas, each once. The flag may also be repeated. */
export function parseList(text: string, earlier: string[] | false = []): string[] {
  const items = text.split(/[,，、،]/).flatMap((item) => item.trim() || []);
  if (items.length === 0) throw new InvalidArgumentError('Expected a list, with commas between.');
  return [...new Set([...(earlier || []), ...items])];
}

/** For a flag that may be given several times. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
