import { useId } from 'preact/hooks';
import type { TableOptions } from 'textlogit/table';
import { choose, work } from '../../state/session.js';
import { Menu } from '../../ui/select.js';

const DETECT = { 'Detect it': undefined };
const HEADERS = { ...DETECT, 'Column names': true, Data: false };
const DELIMITERS = { ...DETECT, Comma: ',', Semicolon: ';', Tab: '\t', Bar: '|' };
const QUOTES = { ...DETECT, 'Enclose cells': true, 'Are text': false };
const DECIMAL_MARKS = { ...DETECT, Point: '.', Comma: ',' } as const;
const FORMATS = { ...DETECT, 'A table': 'csv', 'A text on each line': 'lines' } as const;
const ENCODINGS = {
  Unicode: undefined,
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

/** The controls that replace the reader's guesses. */
export function ReadingOptions() {
  const id = useId();
  const { reading } = work.value!;
  const set = (change: TableOptions) => choose({ reading: { ...reading, ...change } });
  const menu = <Key extends keyof TableOptions>(
    name: string,
    key: Key,
    values: Record<string, TableOptions[Key]>,
  ) => (
    <Menu
      name={name}
      options={Object.entries(values)}
      value={reading[key]}
      onChoose={(value) => set({ [key]: value })}
    />
  );
  const lines = [reading.headerLine ?? []].flat().join('-');
  return (
    <div class="row">
      {menu('First row', 'header', HEADERS)}
      <div class="field">
        <label for={id}>Header on line</label>
        <input
          id={id}
          key={lines}
          type="text"
          placeholder="Such as 3, or 1-3"
          defaultValue={lines}
          onChange={({ currentTarget }) => set({ headerLine: parseLines(currentTarget.value) })}
        />
      </div>
      {menu('Encoding', 'encoding', ENCODINGS)}
      {menu('The file is', 'format', FORMATS)}
      {menu('Cells are parted by', 'delimiter', DELIMITERS)}
      {menu('Quotes', 'quotes', QUOTES)}
      {menu('Decimal mark', 'decimal', DECIMAL_MARKS)}
    </div>
  );
}
