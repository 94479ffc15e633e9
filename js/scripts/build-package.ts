// Builds js/dist from js/src and js/prebuilt, with Node alone:
//   js/dist          ES modules with relative imports only, so that they also load from a CDN
//   js/dist/cli      the command line
//   js/dist/cjs      the library for a `require` that cannot load ES modules
//   js/dist/workerd  the library for Cloudflare Workers, which cannot compile bytes
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipAsync } from '@gfx/zopfli';
import { build, type Plugin, transformSync } from 'esbuild';
import { fail, filesIn, run } from './shell.js';

const dist = 'js/dist';
const prebuilt = (file: string) => readFileSync(`js/prebuilt/${file}`);

function embed(name: string, bytes: Uint8Array): void {
  const base64 = Buffer.from(bytes).toString('base64');
  writeFileSync(`${dist}/embedded/${name}.js`, `export default '${base64}';\n`);
}

/** Emscripten's glue, with two parts replaced. */
function mendedGlue(): string {
  const instantiate = 'WebAssembly.instantiate(Module["wasm"],imports)';
  const mends = {
    // It expects the result of instantiating bytes, not a compiled module, and never hears of a
    // failure. Awaiting the instance in its async factory mends both.
    [instantiate]: `Promise.resolve({instance:await ${instantiate}})`,
    // With more than 2 GB allowed, Embind looks its function up again for each call.
    '(...args)=>dynCall(sig,ptr,args,promising)':
      '(f=>sig[0]=="p"?(...args)=>f(...args)>>>0:f)(getWasmTableEntry(ptr))',
  };
  let glue = prebuilt('textlogit.js').toString();
  for (const [part, mended] of Object.entries(mends)) {
    if (!glue.includes(part)) fail(`The glue has no ${part}.`);
    glue = glue.replace(part, mended);
  }
  return glue;
}

async function buildModules(): Promise<void> {
  run([
    process.execPath,
    createRequire(import.meta.url).resolve('typescript/bin/tsc'),
    '-p',
    'js/src',
  ]);
  writeFileSync(`${dist}/embedded/glue.js`, mendedGlue());
  // Base64 hides repeats from a server's gzip, so the engine is compressed first.
  // Zopfli's gzip files are about 5% smaller than zlib's.
  embed('engine-base64', await gzipAsync(prebuilt('textlogit.wasm'), { numiterations: 5 }));
  embed('sentiment-base64', prebuilt('sentiment.model'));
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
await buildModules();
const library = filesIn(dist, /^js\/dist\/(?!cli\/).*\.(js|ts)$/);
buildCommonJs(library);
buildWorkerd(library);
await bundleCommandLine();
