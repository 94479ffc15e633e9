import { useId, useState } from 'preact/hooks';
import { type AnyModel, load } from 'textlogit';
import { excerpt } from 'textlogit/table';
import { download } from '../../ui/download.js';
import { integer, kilobytes, percent } from '../../ui/format.js';
import { Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { literal, predictionCode, Snippet } from '../../ui/snippet.js';
import { useAsync } from '../../ui/use-async.js';
import { inWorker } from '../../worker/client.js';
import type { Trained } from '../../worker/training.js';

interface Props {
  trained: Trained;
  model: AnyModel;
  /** The text that the snippet classifies. */
  text: string;
}

export function Export({ trained, model, text }: Props) {
  const limitId = useId();
  const [request, setRequest] = useState<{ maxBytes: number }>();
  const shrunk = useAsync(
    (signal) =>
      request &&
      inWorker(signal, async (jobs) => {
        const result = await jobs.shrinkModel(trained.file, trained.source, request.maxBytes);
        if (!signal.aborted) download(result.file);
        return { ...result, model: await load<AnyModel>(result.file) };
      }),
    [request],
  );

  const submit = (form: HTMLFormElement) => {
    const maxBytes = 1000 * Number(new FormData(form).get('limit') || Infinity);
    const fits = trained.file.size <= maxBytes;
    setRequest(fits ? undefined : { maxBytes });
    if (fits) download(trained.file);
  };

  return (
    <Section
      title="Take it with you"
      note={
        <>
          One file holds the whole model. Load it in a page or in Node, or{' '}
          <a href="#label">label a file</a> with it now.
        </>
      }
    >
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <div class="field">
          <label for={limitId}>Size limit in KB</label>
          <input
            id={limitId}
            name="limit"
            type="number"
            min={1}
            placeholder={`None (${kilobytes(trained.file.size)})`}
          />
        </div>
        <button class="primary">Download model</button>
      </form>
      <Outcome of={shrunk} waiting="Shrinking the model…">
        {({ file, agreement, compared }) => (
          <p class="notes" role="status">
            Saved in {kilobytes(file.size)}. It answers as the full model does on{' '}
            {percent(agreement)} of {integer(compared)} of your rows.
          </p>
        )}
      </Outcome>
      <Snippet
        code={`import { load } from 'textlogit';

// In Node, pass the file's bytes in place of its URL.
const model = await load(${literal(`./${encodeURIComponent(trained.file.name)}`)});
${trained.needsVector ? 'model.predict({ text, features });' : predictionCode('model', shrunk.value?.model ?? model, excerpt(text))}`}
      />
    </Section>
  );
}
