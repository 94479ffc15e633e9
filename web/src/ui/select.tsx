import { useId } from 'preact/hooks';
import { excerpt } from 'textlogit/table';

interface Props {
  name: string;
  options: readonly string[];
  /** A position in `options`. With none, the menu asks for a choice. */
  chosen: number | undefined;
  onChoose: (position: number) => void;
}

export function Select({ name, options, chosen, onChoose }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{name}</label>
      <select
        id={id}
        value={chosen ?? ''}
        onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
      >
        <option value="" disabled hidden>
          Choose…
        </option>
        {options.map((option, position) => (
          <option value={position}>{excerpt(option, 60)}</option>
        ))}
      </select>
    </div>
  );
}
