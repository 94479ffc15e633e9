import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const dataFolder = resolve(
  process.env.TEXTLOGIT_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url)),
);

export const hasData = existsSync(dataFolder);

/** The `skip` option of a test that needs the data sets. */
export const skip = hasData ? false : `no data sets in ${dataFolder}; set TEXTLOGIT_DATA`;

/** The rows of `NAME/SPLIT.jsonl.gz`. */
export function readSet(name, split) {
  return gunzipSync(readFileSync(join(dataFolder, name, `${split}.jsonl.gz`)))
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
