import { useId } from 'preact/hooks';

interface Props {
  name: string;
  text: string;
  placeholder?: string;
  onText: (text: string) => void;
}

export function TextBox({ name, text, placeholder = 'Type anything…', onText }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{name}</label>
      <textarea
        id={id}
        dir="auto"
        rows={3}
        // Some browsers check spelling on a server.
        spellcheck={false}
        placeholder={placeholder}
        value={text}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
      />
    </div>
  );
}
