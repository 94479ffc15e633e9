// What the values of a column are like. All take folded values.
import { hasLetter, share } from '../cells.js';

const CALENDAR_WORDS =
  /\b(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|mon|tue|wed|thu|fri|sat|sun)\p{L}*/gu;
const DATE_DIGITS =
  /\d[-/.]\d\d?[-/.]\d|\d{4}[-/年]\d|\d:\d\d|\p{L}[.,]? (\d\d?,? )?(19|20)\d\d\b/u;
/** What may remain of a date besides: "T", "PM", a time zone, or a month in another language. */
const DATE_LETTERS_A_DIGIT = 1.5;
const NO_VALUE = ['-', '?', 'n/a', 'na', 'nan', 'null'];
/** What a spreadsheet shows when a formula gave no value. */
const FORMULA_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!)$/i;

export function isFormulaError(value: string): boolean {
  return FORMULA_ERROR.test(value);
}

export function mayMeanNothing(value: string): boolean {
  return NO_VALUE.includes(value) || isFormulaError(value);
}

export function isDate(value: string): boolean {
  if (value.length > 40 || !DATE_DIGITS.test(value)) return false;
  const rest = value.replace(CALENDAR_WORDS, '');
  const [letters, digits] = [rest.replace(/\P{L}/gu, ''), rest.replace(/\D/g, '')];
  return (
    wordCount(rest.replace(/[^\p{L}\s]/gu, '')) <= 3 &&
    letters.length <= DATE_LETTERS_A_DIGIT * digits.length
  );
}

/** A figure is a number or a date. A code is one word with a digit, or an address. */
export function shapeOf(value: string): 'figure' | 'code' | 'words' {
  if ((!hasLetter(value) && /\d/.test(value)) || isDate(value)) return 'figure';
  return /^[!-~]+$/.test(value) && /\d|.@|:\/\//.test(value) ? 'code' : 'words';
}

/** Scripts without spaces have a word in about every third character. */
export function wordCount(value: string): number {
  const unspaced = value.match(/[\u0e00-\u0eff\u3040-\u30ff\u4e00-\u9fff]/g)?.length ?? 0;
  return value.trim().split(/\s+/).length + Math.floor(unspaced / 3);
}

/** Whether values recur as labels do, and as texts and identifiers do not. */
export function isRepetitive(values: readonly string[]): boolean {
  return values.length > 0 && new Set(values).size <= values.length * 0.7;
}

/** The shape of three quarters of the values, or else words. */
export function commonShape(values: readonly string[]): ReturnType<typeof shapeOf> {
  const shapes = values.filter((value) => !mayMeanNothing(value)).map(shapeOf);
  const isCommon = (shape: string): boolean => share(shapes, (other) => other === shape) >= 0.75;
  return (['figure', 'code'] as const).find(isCommon) ?? 'words';
}
