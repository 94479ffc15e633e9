import { useId } from 'preact/hooks';
import { writingDirection } from '../text/direction.js';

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
        dir={writingDirection(text)}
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
