// Turns the tables of js/prebuilt/vectors into the modules `textlogit/vectors/LANG`.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { filesIn } from './shell.js';

const folder = 'js/prebuilt/vectors';

export function tableLanguages(): string[] {
  return filesIn(folder, /\.table$/).map((path) => basename(path, '.table'));
}

/** The source of a `WordVectors`, given an expression for its table as Base64. */
export function handle(language: string, base64: string): string {
  return `{ language: "${language}", base64: () => ${base64} }`;
}

export function tablePath(language: string): string {
  return `${folder}/${language}.table`;
}

export const HANDLE_TYPES = `import type { WordVectors } from '../../types.js';
declare const vectors: WordVectors;
export default vectors;
`;

/** The module that js/src/embedded/tables.d.ts describes. `data` is where the handles are. */
export function tableList(data: string): string {
  const entries = tableLanguages().map((language) => {
    const [share = '', ...lines] = readFileSync(`${folder}/${language}.words`, 'utf8')
      .trim()
      .split('\n');
    const words = JSON.stringify(lines.join(' '));
    return `${language}: { words: ${words}, share: ${share}, load: () => import('${data}vectors/${language}.js') }`;
  });
  return `export const tables = { ${entries.join(', ')} };`;
}
