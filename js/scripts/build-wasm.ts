// Rebuilds the two engines in js/prebuilt when its stamp is stale.
// --check fails on a stale stamp and builds nothing; --force builds whatever the stamp says.
import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ENGINES } from './engines.js';
import { nameByPlace } from './order-functions.js';
import { attempt, fail, filesIn, run } from './shell.js';
import { build, configureWasm, emscriptenVersion } from './toolchain.js';

const folder = 'build/wasm';
const stampFile = 'js/prebuilt/textlogit.stamp';

/** Binaryen finds more on a second pass. src/wasm/CMakeLists.txt says why it may not inline all. */
const SECOND_PASS = [
  '--one-caller-inline-max-function-size=60',
  '--traps-never-happen',
  '--low-memory-unused', // The lowest kilobyte is the far end of the stack.
  '--generate-global-effects',
  '-Oz',
  '--converge',
];

/** A hash of the compiler's version, the flags and the C++ sources. */
function currentStamp(): string {
  const hash = createHash('sha256').update(emscriptenVersion);
  const steps = ['CMakeLists.txt', 'js/scripts/build-wasm.ts', 'js/scripts/order-functions.ts'];
  for (const path of [...steps, ...filesIn('src', /\.(cpp|hpp|inc|js|txt|cmake)$/)]) {
    hash.update(`\0${path}\0`).update(readFileSync(path));
  }
  return `${hash.digest('hex')}\n`;
}

/** Copies an engine to js/prebuilt, with its functions in order and without their names. */
function ship(name: string, binaryen: string): void {
  const [built, shipped] = [`${folder}/${name}`, `js/prebuilt/${name}`];
  const features = ['simd', 'exception-handling', 'bulk-memory', 'nontrapping-float-to-int'];
  const optimise = (file: string, ...passes: string[]) => {
    const options = [...features.map((feature) => `--enable-${feature}`), ...passes];
    run([`${binaryen}/bin/wasm-opt`, file, ...options, '--strip-debug', '-o', `${shipped}.wasm`]);
  };
  optimise(`${built}.wasm`, ...SECOND_PASS);
  writeFileSync(`${shipped}.wasm`, nameByPlace(readFileSync(`${shipped}.wasm`)));
  optimise(`${shipped}.wasm`, '--reorder-functions-by-name');
  copyFileSync(`${built}.js`, `${shipped}.js`);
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
  const toolchain = configureWasm(folder);
  build(toolchain, folder);
  const binaryen = attempt(toolchain(['em-config', 'BINARYEN_ROOT'])) ?? fail('em-config failed.');
  for (const name of Object.values(ENGINES)) ship(name, binaryen.trim());
  writeFileSync(stampFile, stamp);
}
