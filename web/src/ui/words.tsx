import { excerpt } from 'textlogit/table';

interface Props {
  words: readonly string[];
  /** Makes each word a button. */
  onChoose?: (word: string) => void;
}

export function Words({ words, onChoose }: Props) {
  return (
    <ul class="words">
      {words.map((word) => {
        const shown = <bdi>{excerpt(word, 40)}</bdi>;
        return (
          <li>{onChoose ? <button onClick={() => onChoose(word)}>{shown}</button> : shown}</li>
        );
      })}
    </ul>
  );
}
