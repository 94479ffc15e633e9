import { useState } from 'preact/hooks';
import { kilobytes } from './format.js';
import { Outcome } from './outcome.js';
import { useAction } from './use-async.js';

interface Props {
  /** What to drop, such as "a model file". */
  what: string;
  hint: string;
  file?: File;
  onFile: (file: File) => Promise<void>;
}

export function FileDrop({ what, hint, file, onFile }: Props) {
  const [hovering, setHovering] = useState(false);
  const [open, opening] = useAction(onFile);
  const take = (files: FileList | null | undefined) => files?.[0] && open(files[0]);
  return (
    <>
      <label
        class="file-drop"
        data-hovering={hovering}
        onDragOver={(event) => {
          event.preventDefault();
          setHovering(true);
        }}
        onDragLeave={() => setHovering(false)}
        onDrop={(event) => {
          event.preventDefault();
          setHovering(false);
          take(event.dataTransfer?.files);
        }}
      >
        <input
          type="file"
          class="visually-hidden"
          onChange={({ currentTarget: input }) => {
            take(input.files);
            // Choosing the same file again, after mending it, must count as a change.
            input.value = '';
          }}
        />
        <strong>
          Drop {what} here, or <u>choose one</u>
        </strong>
        {file ? (
          <span class="file-name">
            <bdi>{file.name}</bdi> · {kilobytes(file.size)}
          </span>
        ) : (
          <span class="hint">{hint}</span>
        )}
      </label>
      <Outcome of={opening} />
    </>
  );
}
