// Adds cells to the rows of an .xlsx file, and leaves every other byte of its parts alone. A library
// would write the workbook anew from what it understands, and so lose styles, charts or results.
import { TextlogitError } from '../../common/errors.js';
import type { Workbook } from '../types.js';

export type AddedCell = string | number;

/** A row's namespace prefix, attributes and cells. Text holds no "<", so it cannot pass for a tag. */
const ROW = /<((?:[\w.-]+:)?)row\b([^>]*?)(?:\/>|>([^]*?)<\/\1row>)/g;
const CELL_COLUMN = /<(?:[\w.-]+:)?c\s[^>]*?\br=["']([A-Z]+)/g;
const DIMENSION = /(<(?:[\w.-]+:)?dimension ref=["'][A-Z]+\d+)(?::[A-Z]+(\d+))?/;
const MAX_COLUMNS = 16_384;

/** `added` has the cells by the number of their row. */
export async function appendCells(
  bytes: Uint8Array,
  { id, freeColumn }: NonNullable<Workbook['part']>,
  added: ReadonlyMap<number, AddedCell[]>,
): Promise<Uint8Array<ArrayBuffer>> {
  const [{ strFromU8, strToU8, unzipSync, zipSync }, { utils }] = await Promise.all([
    import('fflate'),
    import('@e965/xlsx'),
  ]);
  const parts = unzipSync(bytes);
  const path = findPart(Object.keys(parts), id, (name) => strFromU8(parts[name] as Uint8Array));
  const xml = strFromU8(parts[path] as Uint8Array);

  // A cell that has only a style, or a formula with no result, takes up its column too.
  let first = freeColumn;
  for (const [, letters = ''] of xml.matchAll(CELL_COLUMN))
    first = Math.max(first, utils.decode_col(letters) + 1);
  const width = [...added.values()][0]?.length ?? 0;
  if (first + width > MAX_COLUMNS)
    throw new TextlogitError('LIMIT_EXCEEDED', 'The sheet has no room for the added columns.');

  let row = 0;
  const extend = (whole: string, prefix: string, attributes: string, content = ''): string => {
    row = Number(attribute(attributes, 'r') ?? row + 1);
    const cells = (added.get(row) ?? [])
      .map((cell, at) => cellXml(prefix, utils.encode_cell({ r: row - 1, c: first + at }), cell))
      .join('');
    if (cells === '') return whole;
    // `spans` is an optional hint of the row's width, which no longer holds.
    const kept = attributes.replace(/\sspans=["'][^"']*["']/, '');
    return `<${prefix}row${kept}>${content}${cells}</${prefix}row>`;
  };
  const widen = (_: string, start: string, lastRow?: string): string =>
    `${start}:${utils.encode_col(first + width - 1)}${String(Math.max(row, Number(lastRow ?? 1)))}`;
  parts[path] = strToU8(xml.replace(ROW, extend).replace(DIMENSION, widen));
  return zipSync(parts, { level: 3 });
}

/** A sheet reads "_x0041_" as "A", unless its underscore is escaped in the same way. */
export function escapeEscapes(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

function cellXml(prefix: string, address: string, cell: AddedCell): string {
  const tag = (name: string, attributes: string, content: string): string =>
    `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
  if (cell === '') return '';
  if (typeof cell === 'number') return tag('c', ` r="${address}"`, tag('v', '', String(cell)));
  const code = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');
  const text = escapeEscapes(cell)
    .replace(/[&<>]/g, (character) => `&#x${code(character)};`)
    .replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, (character) => `_x${code(character)}_`);
  const inline = tag('is', '', tag('t', ' xml:space="preserve"', text));
  return tag('c', ` r="${address}" t="inlineStr"`, inline);
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1];
}

/** The path of the part that the workbook's relationships give this id. */
function findPart(paths: string[], id: string, read: (path: string) => string): string {
  const relationships = paths.find((path) => /_rels\/workbook[^/]*\.xml\.rels$/i.test(path));
  const tags = relationships === undefined ? [] : read(relationships).split('<');
  const target = attribute(tags.find((tag) => attribute(tag, 'Id') === id) ?? '', 'Target');
  const found = paths.find((path) => `/${path}`.endsWith(`/${String(target).replace(/^\//, '')}`));
  if (found !== undefined) return found;
  const message = 'The workbook has an unusual layout. Save it again as .xlsx, or write CSV.';
  throw new TextlogitError('BAD_FILE', message);
}
