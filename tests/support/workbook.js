import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** The style of a cell is a position in this list. */
export const FORMATS = ['General', 'dd/mm/yyyy', '0.0%', '000', '#,##0.00'];

/** A string is text and a number is a number. An object gives the cell's XML itself. */
function cellXml(cell, address) {
  if (cell === undefined) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'object') return `<c r="${address}" ${cell.attributes}>${cell.content}</c>`;
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

export const formatted = (value, format) => ({
  attributes: `s="${FORMATS.indexOf(format)}"`,
  content: `<v>${value}</v>`,
});

function sheetXml(rows, after = '') {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${'ABCDEFGH'[at]}${row + 1}`)).join('')}</row>`;
  return `<worksheet ${MAIN}><sheetData>${rows.map(rowXml).join('')}</sheetData>${after}</worksheet>`;
}

/** An .xlsx file that owes nothing to the library under test. `after` follows each sheet's cells. */
export function workbook(sheets, after) {
  const each = (items, toXml) => items.map(toXml).join('');
  const names = Object.keys(sheets);
  const relationships = (content) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${content}</Relationships>`;
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>${each(names, (_, at) => `<Override PartName="/xl/worksheets/sheet${at + 1}.xml" ContentType="${TYPE}.worksheet+xml"/>`)}</Types>`,
    '_rels/.rels': relationships(
      `<Relationship Id="a" Type="${RELATION}/officeDocument" Target="xl/workbook.xml"/>`,
    ),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${each(names, (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(
      each(
        names,
        (_, at) =>
          `<Relationship Id="s${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at + 1}.xml"/>`,
      ),
    ),
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${each(FORMATS, (code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`)}</numFmts><cellXfs>${each(FORMATS, (_, at) => `<xf numFmtId="${164 + at}"/>`)}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheetXml(sheets[name], after)]),
    ),
  };
  const bytes = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(bytes)));
}
