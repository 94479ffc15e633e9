// Rebuilds the two engines in js/prebuilt when its stamp is stale.
// --check fails on a stale stamp and builds nothing; --force builds whatever the stamp says.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ENGINES } from './engines.js';
import { fail, filesIn } from './shell.js';
import { build, configureWasm, emscriptenVersion } from './toolchain.js';

const folder = 'build/wasm';
const stampFile = 'js/prebuilt/textlogit.stamp';

/** A hash of the compiler's version, the flags and the C++ sources. */
function currentStamp(): string {
  const hash = createHash('sha256').update(emscriptenVersion);
  for (const path of ['CMakeLists.txt', ...filesIn('src', /\.(cpp|hpp|inc|js|txt|cmake)$/)]) {
    hash.update(`\0${path}\0`).update(readFileSync(path));
  }
  return `${hash.digest('hex')}\n`;
}

const { check, force } = parseArgs({
  options: { check: { type: 'boolean' }, force: { type: 'boolean' } },
}).values;
const stamp = currentStamp();
const fresh = readFileSync(stampFile, 'utf8') === stamp;

if (fresh && !force) {
  console.log('js/prebuilt matches the C++ sources.');
} else if (check) {
  fail('js/prebuilt is older than the C++ sources. Run `npm run build:wasm` and commit it.');
} else {
  build(configureWasm(folder), folder);
  for (const name of Object.values(ENGINES)) {
    for (const file of [`${name}.wasm`, `${name}.js`]) {
      writeFileSync(`js/prebuilt/${file}`, readFileSync(`${folder}/${file}`));
    }
  }
  writeFileSync(stampFile, stamp);
}
