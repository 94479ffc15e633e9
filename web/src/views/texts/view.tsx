import { useId } from 'preact/hooks';
import { failure, layout, summary } from '../../state/bench.js';
import { chooseModelFile, chooseModelOf, replaceSource } from '../../state/files.js';
import { go } from '../../state/route.js';
import { choose, entries, slot, work } from '../../state/session.js';
import { FileDrop } from '../../ui/file-drop.js';
import { moment } from '../../ui/format.js';
import { LabelNames } from '../../ui/label.js';
import { Notices, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { useAction } from '../../ui/use-async.js';
import { lessonOf, type Method } from '../../work/work.js';
import { AddLabels } from '../sort/label-forms.js';
import { LabelColumn, TextColumns } from './columns.js';
import { ReadingOptions } from './reading-options.js';

const METHODS: [Method, name: string, hint: string][] = [
  ['names', 'Labels that I name', 'Needs no labelled rows'],
  ['column', 'A column of labels', 'Learns from the rows that have one'],
  ['sentiment', 'Sentiment', 'Positive, neutral or negative'],
  ['model', 'A saved model', 'From a file, or from earlier work'],
];

function ModelPicker() {
  const [take, taking] = useAction(chooseModelOf);
  const others = entries.value.filter(({ id, hasModel }) => hasModel && id !== slot.value?.id);
  return (
    <>
      <FileDrop
        what="a model file"
        hint="From this page, the command line or the library"
        file={work.value!.modelFile?.file}
        onFile={chooseModelFile}
      />
      {others.length > 0 && (
        <div class="chips">
          {others.map(({ id, name, changed }) => (
            <button key={id} onClick={() => take(id)}>
              Use the model of <bdi>{name}</bdi> <span class="hint">{moment(changed)}</span>
            </button>
          ))}
        </div>
      )}
      <Outcome of={taking} />
    </>
  );
}

export function TextsView() {
  const group = useId();
  const { method, source, modelFile } = work.value!;
  const { names } = lessonOf(work.value!);
  const isReady = method && layout.value?.columns && (method !== 'model' || modelFile);
  return (
    <>
      <Section title="The texts" note="Every column is kept, and comes back with the labels.">
        {layout.value ? (
          <TextColumns layout={layout.value} />
        ) : (
          !failure.value && <p class="waiting">Reading the file…</p>
        )}
        <details open={!!failure.value?.options.length || undefined}>
          <summary>Reading options</summary>
          <ReadingOptions />
        </details>
      </Section>
      <Section
        title="Sort them by"
        note="You can change your mind: each way keeps its own answers."
      >
        <div class="choices pairs" role="radiogroup" aria-label="Sort them by">
          {METHODS.map(([value, name, hint]) => (
            <label class="card">
              <input
                type="radio"
                name={group}
                checked={method === value}
                onChange={() => choose({ method: value })}
              />
              {name} <span class="hint">{hint}</span>
            </label>
          ))}
        </div>
        {method === 'names' && <AddLabels onAdded={() => names.length === 0 && go('sort')} />}
        {method === 'names' && names.length > 0 && (
          <p class="row">
            <LabelNames labels={names} />
          </p>
        )}
        {method === 'column' && layout.value && <LabelColumn layout={layout.value} />}
        {method === 'model' && <ModelPicker />}
        <Notices notices={summary.value?.notices ?? []} />
        {isReady && (method !== 'names' || names.length > 0) && (
          <a class="button primary" href="#sort">
            See them sorted →
          </a>
        )}
      </Section>
      <Section
        title="A newer version"
        note="The page holds a copy of the file. If you mend it or add rows, bring it again: your columns, labels and answers stay."
      >
        <FileDrop what="a newer version" hint="" file={source.file} onFile={replaceSource} />
      </Section>
    </>
  );
}
