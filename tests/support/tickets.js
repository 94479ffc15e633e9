// A small set of model-labelled support tickets, and the forms in which people save it.

export const tickets = [
  ['My card was declined, twice', 'billing'],
  ['The app crashes on start', 'bug'],
  ['Please add a dark mode', 'feature'],
  ['Why was my card charged again?', 'billing'],
  ['It says "error 5" and the app crashes', 'bug'],
  ['Please add an export to PDF', 'feature'],
  ['The café invoice is wrong; it’s €5 over', 'billing'],
  ['The app crashes when I log in', 'bug'],
  ['Could you please add tags', 'feature'],
  ['Refund the invoice to my card', 'billing'],
  ['An error appears, then it crashes', 'bug'],
  ['Please add a calendar view', 'feature'],
];

export const examples = tickets.map(([text, label]) => ({ text, label }));

export function csv(rows, delimiter = ',', newline = '\n') {
  const quote = (cell) =>
    cell.includes(delimiter.trim() || delimiter) || /["\r\n]/.test(cell)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  return rows.map((row) => row.map(String).map(quote).join(delimiter) + newline).join('');
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

const table = [['text', 'label'], ...tickets];
export const cleanCsv = csv(table);

const utf16 = Buffer.from(`\ufeff${csv(table, '\t', '\r\n')}`, 'utf16le');

/** File contents by name. Each holds exactly the tickets. */
export const equivalentFiles = {
  'clean.csv': cleanCsv,
  'semicolons-bom-crlf.csv': `\ufeff${csv(table, ';', '\r\n')}`,
  'tabs.tsv': csv(table, '\t'),
  'unquoted.tsv': table.map((row) => row.join('\t')).join('\n'),
  'bars.txt': csv(table, '|'),
  'old-mac.csv': csv(table, ',', '\r'),
  'spaces.csv': csv(table, ', '),
  'sep-line.csv': `sep=;\n${csv(table, ';')}`,
  'blank-rows.csv': `\n${cleanCsv.replaceAll('\n', '\n,\n  \n')}`,
  'title.csv': `Tickets; all teams,\nExported,2024-05-01\n\n${cleanCsv}`,
  'no-header.csv': csv(tickets),
  'no-header-label-first.csv': csv(
    tickets.map((row) => row.toReversed()),
    ';',
  ),
  'usual-names.csv': csv([
    ['Ticket ID', 'CATEGORY', 'Customer Message'],
    ...tickets.map(([text, label], id) => [id, label, text]),
  ]),
  'unknown-names.csv': `Export, all teams\n${csv([['Anliegen', 'Bereich'], ...tickets])}`,
  'pandas.csv': csv([['', 'text', 'label'], ...tickets.map((row, index) => [index, ...row])]),
  'joined.csv': csv([...table.slice(0, 5), table[0], ...table.slice(5)]),
  'spellings.csv': cleanCsv.replace(',bug', ', Bug ').replace(',billing', ',BILLING'),
  'unlabelled-rows.csv': `${cleanCsv}not sorted yet,\nlookup failed,#N/A\nshort row\n`,
  'utf-16le.txt': utf16,
  'utf-16be.txt': Buffer.from(utf16).swap16(),
  'lines.jsonl': jsonLines(examples),
  'lines.json': jsonLines(examples),
  'array.json': JSON.stringify(examples, null, 2),
  'pairs.json': JSON.stringify(tickets),
  'wrapped.json': JSON.stringify({ version: 'one', data: examples }),
  'fasttext.txt': tickets.map(([text, label]) => `__label__${label} ${text}\n`).join(''),
  'fasttext-label-last.txt': tickets
    .map(([text, label]) => `${text}\t__label__${label}\n`)
    .join(''),
};
