// Builds js/dist from js/src and js/prebuilt, with Node alone:
//   js/dist          ES modules with relative imports only, so that they also load from a CDN
//   js/dist/cjs      the library for a `require` that cannot load ES modules
//   js/dist/workerd  the library for Cloudflare Workers, which cannot compile bytes
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { fail, filesIn, run } from './shell.js';

const dist = 'js/dist';
const prebuilt = (file: string) =>
  existsSync(`js/prebuilt/${file}`)
    ? readFileSync(`js/prebuilt/${file}`)
    : Buffer.from('export default null');

function embed(name: string, bytes: Buffer): void {
  writeFileSync(`${dist}/embedded/${name}.js`, `export default '${bytes.toString('base64')}';\n`);
}

/**
 * Emscripten's glue expects the result of instantiating bytes, not a compiled module, and never
 * hears of a failure. Awaiting the instance in its async factory mends both.
 */
function mendedGlue(): string {
  const call = 'WebAssembly.instantiate(Module["wasm"],imports)';
  const glue = prebuilt('textlogit.js').toString();
  if (existsSync('js/prebuilt/textlogit.js') && !glue.includes(call))
    fail(`The glue has no ${call}.`);
  return glue.replace(call, `Promise.resolve({instance:await ${call}})`);
}

function buildModules(): void {
  run([
    process.execPath,
    createRequire(import.meta.url).resolve('typescript/bin/tsc'),
    '-p',
    'js/src',
  ]);
  if (existsSync(`${dist}/cli/main.js`)) chmodSync(`${dist}/cli/main.js`, 0o755);
  writeFileSync(`${dist}/embedded/glue.js`, mendedGlue());
  // Base64 hides repeats from a server's gzip, so the engine is compressed first.
  embed('engine-base64', gzipSync(prebuilt('textlogit.wasm'), { level: 9 }));
  embed('sentiment-base64', prebuilt('sentiment.model'));
}

function copy(files: string[], flavour: string): void {
  for (const file of files) cpSync(file, file.replace(dist, `${dist}/${flavour}`));
}

function buildCommonJs(files: string[]): void {
  copy(files, 'cjs');
  for (const file of filesIn(`${dist}/cjs`, /\.js$/)) {
    const source = readFileSync(file, 'utf8');
    writeFileSync(file, transformSync(source, { format: 'cjs', platform: 'node' }).code);
  }
  writeFileSync(`${dist}/cjs/package.json`, '{ "type": "commonjs", "sideEffects": false }\n');
}

function buildWorkerd(files: string[]): void {
  copy(
    files.filter((file) => !file.includes('engine-base64')),
    'workerd',
  );
  writeFileSync(`${dist}/workerd/embedded/textlogit.wasm`, prebuilt('textlogit.wasm'));
  writeFileSync(
    `${dist}/workerd/embedded/compile.js`,
    "import engine from './textlogit.wasm';\nexport const compile = async () => engine;\n",
  );
}

rmSync(dist, { recursive: true, force: true });
buildModules();
const library = filesIn(dist, /^js\/dist\/(?!cli\/).*\.(js|ts)$/);
buildCommonJs(library);
buildWorkerd(library);
