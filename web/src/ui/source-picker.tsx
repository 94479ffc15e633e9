import { useEffect, useState } from 'preact/hooks';
import type { Sample } from '../samples.js';
import { inWorker } from '../worker/client.js';
import type { Inspection, Source } from '../worker/source.js';
import { FileDrop } from './file-drop.js';
import { Outcome } from './outcome.js';
import { Select } from './select.js';
import { Table } from './table.js';
import { useAsync } from './use-async.js';

const HEADERS = { 'Detect it': undefined, 'Column names': true, Data: false };
const ENCODINGS = {
  Unicode: 'utf-8',
  'Western European': 'windows-1252',
  'Central European': 'windows-1250',
  Cyrillic: 'windows-1251',
  Japanese: 'shift_jis',
  'Simplified Chinese': 'gb18030',
  Korean: 'euc-kr',
};
const SEPARATORS = {
  One: undefined,
  'Several, split at ,': ',',
  'Several, split at ;': ';',
  'Several, split at |': '|',
  'Several, split at spaces': ' ',
};

/** A menu of named values, and the value that is chosen. */
function useMenu<Value>(name: string, values: Record<string, Value>) {
  const [chosen, choose] = useState(0);
  const menu = (
    <Select name={name} options={Object.keys(values)} chosen={chosen} onChoose={choose} />
  );
  return [Object.values(values)[chosen], menu] as const;
}

type Reading = Inspection & Pick<Source, 'file' | 'options'>;

interface ColumnProps {
  /** How many labels a row may have. */
  labels: 'none' | 'one' | 'any';
  /** Called with undefined while the file or a column is missing. */
  onSource: (source: Source | undefined) => void;
}

function Columns({ file, options, columns, guess, rows, labels, onSource }: ColumnProps & Reading) {
  const clear = (candidates: number[]) => (candidates.length === 1 ? candidates[0] : undefined);
  const [text, setText] = useState(clear(guess.text));
  const [label, setLabel] = useState(labels === 'none' ? -1 : clear(guess.label));
  const [labelSeparator, separatorMenu] = useMenu('Labels in a cell', SEPARATORS);
  const complete = text !== undefined && label !== undefined && text !== label;

  useEffect(() => {
    if (complete) onSource({ file, options, text, label, labelSeparator });
    return () => onSource(undefined);
  }, [text, label, labelSeparator]);

  return (
    <>
      <Table
        title="First rows of the file"
        rows={rows}
        columns={columns.map((name, column) => ({
          name,
          kind: guess.text.includes(column) ? 'prose' : undefined,
          cell: (cells: string[]) => cells[column],
        }))}
      />
      <div class="row">
        <Select name="Text column" options={columns} chosen={text} onChoose={setText} />
        {labels !== 'none' && (
          <Select name="Label column" options={columns} chosen={label} onChoose={setLabel} />
        )}
        {labels === 'any' && separatorMenu}
      </div>
      {!complete && (
        <p class="notes" role="status">
          Choose the column that holds the text
          {labels !== 'none' && ', and another that holds the labels'}.
        </p>
      )}
    </>
  );
}

/** The options last as long as the file: the last file's encoding would garble the next. */
function FileReading({ file, labels, onSource }: ColumnProps & { file: File }) {
  const [header, headerMenu] = useMenu('First row', HEADERS);
  const [encoding, encodingMenu] = useMenu('Encoding', ENCODINGS);
  const inspection = useAsync(
    async (signal) => {
      const options = { header, encoding, unlabelled: labels === 'none' };
      return { file, options, ...(await inWorker(signal, (jobs) => jobs.inspect(file, options))) };
    },
    [header, encoding],
  );

  return (
    <>
      <Outcome of={inspection} waiting="Reading the file…">
        {(value) => <Columns {...value} labels={labels} onSource={onSource} />}
      </Outcome>
      <details open={!!inspection.error}>
        <summary>Reading options</summary>
        <div class="row">
          {headerMenu}
          {encodingMenu}
        </div>
      </details>
    </>
  );
}

interface Props extends ColumnProps {
  sample: Sample;
  startWithSample?: boolean;
}

/** Takes a file, and settles with the user how to read it. */
export function SourcePicker({ sample, startWithSample, labels, onSource }: Props) {
  const [file, setFile] = useState(startWithSample ? sample.file : undefined);
  return (
    <>
      <FileDrop
        what="a file"
        hint={`CSV, TSV, JSON, JSON Lines or ${labels === 'none' ? 'plain' : 'fastText'} lines`}
        file={file}
        onFile={setFile}
      />
      <p class="row centred">
        <button onClick={() => setFile(sample.file)}>Use the sample</button>{' '}
        <span class="hint">{sample.description}</span>
      </p>
      {file && <FileReading key={file} file={file} labels={labels} onSource={onSource} />}
    </>
  );
}
