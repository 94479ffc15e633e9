import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { edit } from '../../state/session.js';
import { addLabels, parseNames, removeLabel, renameLabel } from '../../work/lessons.js';

const submitting = (act: () => void) => (event: Event) => {
  event.preventDefault();
  act();
};

export function AddLabels({ onAdded }: { onAdded?: () => void }) {
  const id = useId();
  const [typed, setTyped] = useState('');
  const add = () => {
    const names = parseNames(typed);
    if (names.length === 0) return;
    edit((work) => addLabels(work, names));
    setTyped('');
    onAdded?.();
  };
  return (
    <form class="field" onSubmit={submitting(add)}>
      <label for={id}>Add labels, with commas between</label>
      <div class="joined">
        <input
          id={id}
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          placeholder="billing, delivery, bug"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button>Add</button>
      </div>
    </form>
  );
}

interface Props {
  label: string;
  others: string[];
  canRemove: boolean;
  onDone: () => void;
}

export function EditLabel({ label, others, canRemove, onDone }: Props) {
  const [id, listId] = [useId(), useId()];
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(label);
  useEffect(() => input.current?.select(), []);

  const name = typed.trim().normalize();
  const isMerge = others.includes(name);
  const leavesOne = isMerge && others.length < 2;
  const finish = (change: Parameters<typeof edit>[0]) => {
    edit(change);
    onDone();
  };
  return (
    <form
      class="field edit-label"
      onSubmit={submitting(() => finish((work) => renameLabel(work, label, name)))}
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
    >
      <label for={id}>New name, or a label to merge into</label>
      <div class="joined">
        <input
          ref={input}
          id={id}
          type="text"
          dir="auto"
          list={listId}
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button disabled={!name || name === label || leavesOne}>
          {isMerge ? 'Merge' : 'Rename'}
        </button>
      </div>
      <datalist id={listId}>
        {others.map((other) => (
          <option value={other} />
        ))}
      </datalist>
      {leavesOne && <p class="hint">A model needs at least two labels.</p>}
      {canRemove && others.length >= 2 && (
        <button
          type="button"
          class="link"
          onClick={() => finish((work) => removeLabel(work, label))}
        >
          Remove this label
        </button>
      )}
    </form>
  );
}
