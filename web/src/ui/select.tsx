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

interface MenuProps<Value> {
  name: string;
  /** Each value under the name that it is shown by. */
  options: readonly (readonly [name: string, value: Value])[];
  value: Value;
  onChoose: (value: Value) => void;
}

export function Menu<Value>({ name, options, value, onChoose }: MenuProps<Value>) {
  const chosen = options.findIndex((option) => option[1] === value);
  return (
    <Select
      name={name}
      options={options.map(([shown]) => shown)}
      chosen={Math.max(chosen, 0)}
      onChoose={(position) => onChoose(options[position]![1])}
    />
  );
}
