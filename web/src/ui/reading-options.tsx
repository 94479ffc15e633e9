import { useId, useState } from 'preact/hooks';
import type { TableOptions } from 'textlogit/table';
import { useMenu } from './use-menu.js';

const DETECT = { 'Detect it': undefined };
const HEADERS = { ...DETECT, 'Column names': true, Data: false };
const DELIMITERS = { ...DETECT, Comma: ',', Semicolon: ';', Tab: '\t', Bar: '|' };
const QUOTES = { ...DETECT, 'Enclose cells': true, 'Are text': false };
const DECIMAL_MARKS = { ...DETECT, Point: '.', Comma: ',' } as const;
const ENCODINGS = {
  Unicode: 'utf-8',
  'Western European': 'windows-1252',
  'Central European': 'windows-1250',
  Cyrillic: 'windows-1251',
  Japanese: 'shift_jis',
  'Simplified Chinese': 'gb18030',
  Korean: 'euc-kr',
};

/** "3" or "1-3". Anything else leaves the header to be detected. */
function parseLines(text: string): TableOptions['headerLine'] {
  const [first, last] = text.match(/\d+/g)?.map(Number) ?? [];
  return first && last ? [first, last] : first;
}

/** The controls that replace the reader's guesses, and the options that they stand at. */
export function useReadingOptions() {
  const id = useId();
  const [lines, setLines] = useState('');
  const [header, headerMenu] = useMenu('First row', HEADERS);
  const [delimiter, delimiterMenu] = useMenu('Cells are parted by', DELIMITERS);
  const [quotes, quotesMenu] = useMenu('Quotes', QUOTES);
  const [decimal, decimalMenu] = useMenu('Decimal mark', DECIMAL_MARKS);
  const [encoding, encodingMenu] = useMenu('Encoding', ENCODINGS);
  const options = { header, headerLine: parseLines(lines), delimiter, quotes, decimal, encoding };
  const controls = (
    <div class="row">
      {headerMenu}
      <div class="field">
        <label for={id}>Header on line</label>
        <input
          id={id}
          type="text"
          placeholder="Such as 3, or 1-3"
          onChange={({ currentTarget }) => setLines(currentTarget.value)}
        />
      </div>
      {encodingMenu}
      {delimiterMenu}
      {quotesMenu}
      {decimalMenu}
    </div>
  );
  return [options, controls] as const;
}
