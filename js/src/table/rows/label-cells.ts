// A label cell to the spellings in it.
import { cellText, isFilled } from '../cells.js';
import { isFormulaError } from '../guess/values.js';
import { rowError } from '../places.js';
import type { Row, Table } from '../types.js';

/** An item of a list as Python or JSON writes it: a string in either quotes, or a number. */
const ITEM = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|(-?\d+(?:\.\d+)?)/g;
/** What is left of a list, a tuple or a set without its items. NumPy writes no commas. */
const BRACKETS = /^(\[[\s,]*\]|\(\s*,[\s,]*\)|\{[\s,]*\})$/;

/** A list, even of one or none, makes the data multi-label. Undefined when the row has no label. */
export function readSpellings(
  table: Table,
  row: Row,
  column: number,
  separator: string | undefined,
): string | string[] | undefined {
  const spell = (value: unknown): string => {
    if (typeof value !== 'object' || value === null) return cellText(value);
    throw rowError(table, row, 'has a label that is not a string, a number or a boolean.');
  };
  const cell = row.cells[column];
  if (Array.isArray(cell)) return cell.map(spell).filter(isFilled);
  const spelling = spell(cell);
  if (isFormulaError(spelling.trim())) return undefined;
  const listed = parseList(spelling.trim()) ?? (separator ? spelling.split(separator) : undefined);
  if (listed) return listed.map((part) => part.trim()).filter(isFilled);
  return isFilled(spelling) ? spelling : undefined;
}

function parseList(text: string): string[] | undefined {
  if (!/^[[({]/.test(text) || !BRACKETS.test(text.replace(ITEM, ''))) return undefined;
  const unescape = (_: string, code: string | undefined, character: string): string =>
    code === undefined ? character : String.fromCharCode(parseInt(code, 16));
  return Array.from(text.matchAll(ITEM), ([, single, double, number = '']) =>
    (single ?? double ?? number).replace(/\\(?:u([\da-f]{4})|(.))/gi, unescape),
  );
}
