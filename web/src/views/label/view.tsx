import { proxy } from 'comlink';
import { useState } from 'preact/hooks';
import { REVIEWS } from '../../samples.js';
import { FileDrop } from '../../ui/file-drop.js';
import { counted } from '../../ui/format.js';
import { Intro, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { SourcePicker } from '../../ui/source-picker.js';
import { useAsync } from '../../ui/use-async.js';
import { inWorker } from '../../worker/client.js';
import type { Source } from '../../worker/source.js';
import type { ViewProps } from '../view-props.js';
import { Result } from './result.js';
import { WorkbookButton } from './workbook-button.js';

type Kind = 'sentiment' | 'trained' | 'file';

export default function LabelView({ trained }: ViewProps) {
  // A model that was just trained is the choice, until the user makes another.
  const [picked, setPicked] = useState<{ kind: Kind; trained?: File }>({ kind: 'sentiment' });
  const kind = picked.trained === trained ? picked.kind : 'trained';
  const [modelFile, setModelFile] = useState<File>();
  const [source, setSource] = useState<Source>();
  const [rows, setRows] = useState(0);
  const model = { sentiment: 'sentiment' as const, trained, file: modelFile }[kind];

  const labelled = useAsync(
    (signal) => {
      setRows(0);
      if (!source || !model) return undefined;
      return inWorker(signal, (jobs) => jobs.labelFile(source, model, proxy(setRows)));
    },
    [source, model],
  );

  const choice = (value: Kind, name: string, hint: string, disabled = false) => (
    <label class="card">
      <input
        type="radio"
        name="model"
        checked={kind === value}
        disabled={disabled}
        onChange={() => setPicked({ kind: value, trained })}
      />
      {name} <span class="hint">{hint}</span>
    </label>
  );

  return (
    <>
      <Intro title="Label a file">
        Give every row of an export a label and a probability, then take it back to your
        spreadsheet. The file never leaves this tab.
      </Intro>
      <Section title="Choose a model" note="The built-in one, or one that knows your own labels.">
        <div class="choices" role="radiogroup" aria-label="Model">
          {choice('sentiment', 'Sentiment', 'English, in three classes')}
          {choice('trained', 'Just trained', trained?.name ?? 'None trained yet', !trained)}
          {choice('file', 'A model file', 'One that you saved')}
        </div>
        {kind === 'file' && (
          <FileDrop
            what="a model file"
            hint="From this page, the command line or the library"
            file={modelFile}
            onFile={setModelFile}
          />
        )}
      </Section>
      <Section title="Add your rows" note="Every column is kept, and two are added.">
        <SourcePicker
          sample={REVIEWS}
          labels="none"
          model={model === 'sentiment' ? undefined : model}
          onSource={setSource}
        />
      </Section>
      {source && model && (
        <Section
          title="Take the result"
          note="If the model knows few of the words, it was trained on other text, and its labels are guesses."
        >
          <Outcome of={labelled} waiting={`Labelling… ${counted(rows, 'row')} so far`}>
            {(value) => (
              <Result {...value}>
                <WorkbookButton source={source} model={model} />
              </Result>
            )}
          </Outcome>
        </Section>
      )}
    </>
  );
}
