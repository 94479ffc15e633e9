import { useState } from 'preact/hooks';
import { SAMPLES } from '../../samples.js';
import { startWith, startWithPasted } from '../../state/files.js';
import { go } from '../../state/route.js';
import { entries, forget, open } from '../../state/session.js';
import { FileDrop } from '../../ui/file-drop.js';
import { moment } from '../../ui/format.js';
import { Intro, Section } from '../../ui/layout.js';
import { TextBox } from '../../ui/text-box.js';
import { Keeping, StorageProblem } from '../keeping.js';

export function Start() {
  const [pasted, setPasted] = useState('');
  return (
    <>
      <Intro
        title={
          <>
            Sort texts under <em>your own labels</em>
          </>
        }
      >
        Bring the texts and name the labels. They are sorted at once, and better with each question
        that you answer. Nothing leaves this browser.
      </Intro>
      <div class="stack">
        <StorageProblem />
        <div class="sources">
          <div class="stack">
            <FileDrop
              what="a file"
              hint="Excel, CSV, JSON, YAML or plain lines, with labels or without"
              onFile={(file) => startWith(file).then(() => go('texts'))}
            />
          </div>
          <div class="stack">
            <TextBox
              name="Or paste texts"
              placeholder="One on each line"
              text={pasted}
              onText={setPasted}
            />
            <button
              disabled={!pasted.trim()}
              onClick={() => void startWithPasted(pasted).then(() => go('texts'))}
            >
              Use these texts
            </button>
          </div>
        </div>
      </div>
      <Section title="Try a sample" note="The rows are made up, and their labels model-labelled.">
        <div class="choices">
          {Object.values(SAMPLES).map(({ title, description, file, choices }) => (
            <button
              class="card"
              onClick={() => void startWith(file, choices).then(() => go('sort'))}
            >
              {title} <span class="hint">{description}</span>
            </button>
          ))}
        </div>
      </Section>
      {entries.value.length > 0 && (
        <Section title="Go on with" note="Rows, answers and models stay until you forget them.">
          <ul class="choices" aria-label="Kept work">
            {entries.value.map(({ id, name, changed }) => (
              <li key={id}>
                <button class="card" onClick={() => void open(id).then(() => go('sort'))}>
                  <bdi>{name}</bdi> <span class="hint">{moment(changed)}</span>
                </button>
                <button
                  class="quiet dismiss"
                  aria-label={`Forget ${name}`}
                  onClick={() =>
                    confirm(`Remove “${name}”, its answers and its model from this browser?`) &&
                    void forget(id)
                  }
                >
                  ×
                </button>
              </li>
            ))}
          </ul>
          <Keeping />
        </Section>
      )}
    </>
  );
}
