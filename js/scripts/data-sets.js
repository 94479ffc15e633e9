// The public data sets. Typed in comments, since the tests import it with no compiler.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const dataFolder = resolve(
  process.env.TEXTLOGIT_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url)),
);

/**
 * The rows of `NAME/SPLIT.jsonl.gz`.
 * @template Row
 * @param {string} name
 * @param {string} split
 * @returns {Row[]}
 */
export function readSet(name, split) {
  return gunzipSync(readFileSync(join(dataFolder, name, `${split}.jsonl.gz`)))
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
