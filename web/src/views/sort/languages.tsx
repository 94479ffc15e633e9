import { toggled } from '../../rows/row.js';
import { bench, trained } from '../../state/bench.js';
import { choose, work } from '../../state/session.js';
import { languageNames } from '../../ui/format.js';
import { useAsync } from '../../ui/use-async.js';

/** Says which word vectors the model has, and lets the user name others. */
export function Languages() {
  const all = useAsync(() => bench.value!.languages(), []).value ?? [];
  const byName = all.toSorted((a, b) => languageNames([a]).localeCompare(languageNames([b])));
  const named = work.value!.languages;
  const used = trained.value?.languages ?? [];
  const chosen = named ?? used;
  return (
    <section class="panel card">
      <h2>Languages</h2>
      <p class="hint">
        {used.length > 0
          ? `The model has word vectors for ${languageNames(used)}, so it knows words that no labelled row has.`
          : 'The model has no word vectors, so it knows only the words of the labels and the labelled rows.'}
      </p>
      <details>
        <summary>Choose them yourself</summary>
        <div class="languages" role="group" aria-label="Word vectors">
          {byName.map((code) => (
            <label class="tick">
              <input
                type="checkbox"
                checked={chosen.includes(code)}
                onChange={() => choose({ languages: toggled(chosen, code) })}
              />
              {languageNames([code])}
            </label>
          ))}
        </div>
      </details>
      {named && (
        <button class="link" onClick={() => choose({ languages: undefined })}>
          Tell them from the texts again
        </button>
      )}
    </section>
  );
}
