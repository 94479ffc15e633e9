// Builds js/dist from js/src and js/prebuilt, with Node alone:
//   js/dist          ES modules with relative imports only, so that they also load from a CDN
//   js/dist/cli      the command line
//   js/dist/cjs      the library for a `require` that cannot load ES modules
//   js/dist/workerd  the library for Cloudflare Workers, which cannot compile bytes
//   js/dist/data     shipped models and tables, once for all of those
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, posix } from 'node:path';
import { gzipAsync } from '@gfx/zopfli';
import { build, type Plugin, transformSync } from 'esbuild';
import { ENGINES } from './engines.js';
import { fail, filesIn, run } from './shell.js';

const dist = 'js/dist';
const prebuilt = (file: string) => readFileSync(`js/prebuilt/${file}`);

const base64 = (bytes: Uint8Array) => `'${Buffer.from(bytes).toString('base64')}'`;

function write(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** The module of an engine, as js/src/embedded/build.d.ts describes it. */
function engineModule(engine: string, imports: string, compiled: string): string {
  return `${imports}
import start from './${engine}-glue.js';
export const build = { start, compile: async () => ${compiled} };
`;
}

async function buildModules(): Promise<void> {
  run([
    process.execPath,
    createRequire(import.meta.url).resolve('typescript/bin/tsc'),
    '-p',
    'js/src',
  ]);
  for (const [engine, name] of Object.entries(ENGINES)) {
    // Base64 hides repeats from a server's gzip, so the engine is compressed first.
    // Zopfli's gzip files are about 5% smaller than zlib's.
    const gzipped = await gzipAsync(prebuilt(`${name}.wasm`), { numiterations: 5 });
    const imports = "import { compile } from './compile.js';";
    write(
      `${dist}/embedded/${engine}.js`,
      engineModule(engine, imports, `compile(${base64(gzipped)})`),
    );
    write(`${dist}/embedded/${engine}-glue.js`, prebuilt(`${name}.js`));
  }
}

/**
 * Each js/src/data/NAME.d.ts declares the file js/prebuilt/NAME.* as a string of Base64. That
 * stands once, in an ES module, and the other two builds refer to it.
 */
function buildData(): void {
  for (const declaration of filesIn('js/src/data', /\.d\.ts$/)) {
    const name = posix.relative('js/src/data', declaration).replace(/\.d\.ts$/, '');
    const source =
      filesIn('js/prebuilt', new RegExp(`^js/prebuilt/${name}\\.\\w+$`))[0] ??
      fail(`js/prebuilt has no file for ${declaration}.`);
    const module = `data/${name}.js`;
    const shared = posix.relative(dirname(`cjs/${module}`), module);
    write(`${dist}/${module}`, `export default ${base64(readFileSync(source))};\n`);
    write(`${dist}/workerd/${module}`, `export { default } from '${shared}';\n`);
    write(
      `${dist}/cjs/${module}`,
      `const source = require('node:fs').readFileSync(require.resolve('${shared}'), 'latin1');
module.exports = source.split("'")[1];\n`,
    );
  }
}

/** One CommonJS file, since Node takes longer to link ES modules than to label a small file. */
async function bundleCommandLine(): Promise<void> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const shareLibrary: Plugin = {
    name: 'share-library',
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\.\// }, ({ path }) => ({
        path: path.replace('../', '../cjs/'),
        external: true,
      }));
    },
  };
  rmSync(`${dist}/cli`, { recursive: true });
  await build({
    entryPoints: ['js/src/cli/main.ts'],
    outdir: `${dist}/cli`,
    bundle: true,
    platform: 'node',
    packages: 'external',
    define: { VERSION: JSON.stringify(version) },
    supported: { 'dynamic-import': false },
    plugins: [shareLibrary],
  });
  writeFileSync(`${dist}/cli/package.json`, '{ "type": "commonjs" }\n');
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
  copy(files, 'workerd');
  for (const [engine, name] of Object.entries(ENGINES)) {
    const imports = `import compiled from './${name}.wasm';`;
    write(`${dist}/workerd/embedded/${engine}.js`, engineModule(engine, imports, 'compiled'));
    write(`${dist}/workerd/embedded/${name}.wasm`, prebuilt(`${name}.wasm`));
  }
}

rmSync(dist, { recursive: true, force: true });
await buildModules();
const library = filesIn(dist, /^js\/dist\/(?!cli\/).*\.(js|ts)$/);
buildCommonJs(library);
buildWorkerd(library);
buildData();
await bundleCommandLine();
