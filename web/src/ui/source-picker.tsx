import { useState } from 'preact/hooks';
import type { Sample } from '../samples.js';
import { inWorker } from '../worker/client.js';
import { ColumnPicker, type ColumnProps } from './column-picker.js';
import { FileDrop } from './file-drop.js';
import { Outcome } from './outcome.js';
import { useReadingOptions } from './reading-options.js';
import { Select } from './select.js';
import { useAsync } from './use-async.js';

interface ReadingProps extends ColumnProps {
  /** A model file, whose columns are looked for. */
  model?: File;
}

/** The options last as long as the file: the last file's encoding would garble the next. */
function FileReading({ file, model, labels, onSource }: ReadingProps & { file: File }) {
  const [sheet, setSheet] = useState<string>();
  const [chosen, controls] = useReadingOptions();
  const options = { ...chosen, sheet, unlabelled: labels === 'none' };
  const inspection = useAsync(
    (signal) => inWorker(signal, (jobs) => jobs.inspect(file, options, model)),
    [JSON.stringify(options), model],
  );
  const { sheets = [], sheet: guessed = '' } = inspection.value ?? {};

  return (
    <>
      {sheets.length > 1 && (
        <div class="row">
          <Select
            name="Sheet"
            options={sheets}
            chosen={sheets.indexOf(sheet ?? guessed)}
            onChoose={(position) => setSheet(sheets[position])}
          />
        </div>
      )}
      <Outcome of={inspection} waiting="Reading the file…">
        {(value) => <ColumnPicker {...value} file={file} labels={labels} onSource={onSource} />}
      </Outcome>
      <details open={!!inspection.error}>
        <summary>Reading options</summary>
        {controls}
      </details>
    </>
  );
}

interface Props extends ReadingProps {
  sample: Sample;
  startWithSample?: boolean;
}

/** Takes a file, and settles with the user how to read it. */
export function SourcePicker({ sample, startWithSample, ...reading }: Props) {
  const [file, setFile] = useState(startWithSample ? sample.file : undefined);
  return (
    <>
      <FileDrop
        what="a file"
        hint={`Excel, CSV, JSON, YAML or ${reading.labels === 'none' ? 'plain' : 'fastText'} lines`}
        file={file}
        onFile={setFile}
      />
      <p class="row centred">
        <button onClick={() => setFile(sample.file)}>Use the sample</button>{' '}
        <span class="hint">{sample.description}</span>
      </p>
      {file && <FileReading key={file} file={file} {...reading} />}
    </>
  );
}
