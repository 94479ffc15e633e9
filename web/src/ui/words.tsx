import { excerpt } from 'textlogit/table';

export function Words({ words }: { words: readonly string[] }) {
  return (
    <ul class="words">
      {words.map((word) => (
        <li>
          <bdi>{excerpt(word, 40)}</bdi>
        </li>
      ))}
    </ul>
  );
}
