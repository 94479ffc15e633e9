// Checks of what C++ cannot see: types and unknown keys. Ranges, clashes and limits are checked there.

import { TextlogitError, type ErrorCode } from './errors.js';
import type { Label } from '../types.js';

/** A short description of a value, for a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    const isShort = value.length <= 4 && value.every((item) => typeof item !== 'object');
    return isShort ? `[${value.map(show).join(', ')}]` : `an array of ${String(value.length)}`;
  }
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind === 'Promise') return 'a Promise (await it first)';
  return kind === 'Object' ? 'an object' : `an instance of ${kind}`;
}

export function refuse(
  code: ErrorCode,
  name: string,
  expected: string,
  value: unknown,
  details?: { options: string[] },
): never {
  const message = `Expected ${name} to be ${expected}, but got ${show(value)}.`;
  throw new TextlogitError(code, message, details);
}

/** The error, with the row at fault named if it is one of ours. */
export function inRow(error: unknown, row: number): unknown {
  if (!(error instanceof TextlogitError)) return error;
  const message = `Row ${String(row)} (counted from 0): ${error.message}`;
  return new TextlogitError(error.code, message, { row, cause: error });
}

/** True for `{ ... }`, and false for arrays, maps, promises and the like. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function isLabel(value: unknown): value is Label {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function checkText(code: ErrorCode, name: string, text: unknown): string {
  if (typeof text !== 'string') refuse(code, name, 'a string', text);
  return text;
}

export function checkLabel(label: unknown): Label {
  if (isLabel(label)) return label;
  return refuse('BAD_EXAMPLE', 'the label', 'a string, a finite number or a boolean', label);
}

/** What a value must be: a test, and the same in words. */
export interface Rule {
  expected: string;
  holds: (value: unknown) => boolean;
}

export function numberFrom(least: number, most: number): Rule {
  return {
    expected: `a number from ${String(least)} to ${String(most)}`,
    holds: (value) => typeof value === 'number' && value >= least && value <= most,
  };
}

export function wholeFrom(least: number, most = Infinity): Rule {
  return {
    expected: `a whole number from ${String(least)} ${most === Infinity ? 'up' : `to ${String(most)}`}`,
    holds: (value) => numberFrom(least, most).holds(value) && Math.floor(value as number) === value,
  };
}

export const oneOf = (...values: unknown[]): Rule => ({
  expected: values.map(show).join(' or '),
  holds: (value) => values.includes(value),
});

export const positive: Rule = {
  expected: 'a positive number',
  holds: numberFrom(Number.MIN_VALUE, Number.MAX_VALUE).holds,
};

export const probability = numberFrom(0, 1);
export const aNumber: Rule = { expected: 'a number', holds: (value) => typeof value === 'number' };

export function check(code: ErrorCode, name: string, rule: Rule, value: unknown): void {
  if (!rule.holds(value)) refuse(code, name, rule.expected, value);
}

/** Checks an options object. An option that is undefined counts as absent. */
export function checkOptions(name: string, rules: Record<string, Rule>, options: unknown): void {
  if (options === undefined) return;
  if (!isRecord(options)) refuse('BAD_OPTION', name, 'an object', options);
  for (const [key, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, key) ? rules[key] : undefined;
    if (!rule) {
      const known = Object.keys(rules).join(', ');
      throw new TextlogitError(
        'BAD_OPTION',
        `Unknown option ${show(key)} in ${name}. Use: ${known}.`,
      );
    }
    if (value !== undefined && !rule.holds(value))
      refuse('BAD_OPTION', `the option ${key}`, rule.expected, value, { options: [key] });
  }
}
