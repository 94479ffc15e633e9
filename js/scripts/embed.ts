// Turns the files of js/prebuilt into the modules that js/src only declares.
import { readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { gzipAsync } from '@gfx/zopfli';
import type { Plugin } from 'esbuild';
import { tableList } from './embed-tables.js';
import { ENGINES } from './engines.js';
import { fail, filesIn } from './shell.js';

/** Stands for js/dist/data in an import, until the importing file has its place. */
export const DATA_PREFIX = 'textlogit-data:';

/** Smaller blocks of gzip would save a few bytes, and take seconds longer to find. */
const BYTES_PER_BLOCK = 20_000;

const literal = (bytes: Uint8Array) => `'${Buffer.from(bytes).toString('base64')}'`;

/** Each js/src/data/NAME.d.ts declares the file js/prebuilt/NAME.*, as a string of Base64. */
export function dataFiles(): { name: string; path: string }[] {
  return filesIn('js/src/data', /\.d\.ts$/).map((declaration) => {
    const name = posix.relative('js/src/data', declaration).replace(/\.d\.ts$/, '');
    const [path] = filesIn('js/prebuilt', new RegExp(`^js/prebuilt/${name}\\.\\w+$`));
    return { name, path: path ?? fail(`js/prebuilt has no file for ${declaration}.`) };
  });
}

/** Takes an expression for the string, and gives the source of what is exported in its place. */
type Wrap = (base64: string) => string;

export function dataModule(path: string, wrap: Wrap = String): string {
  return `export default ${wrap(literal(readFileSync(path)))};\n`;
}

/** CommonJS that gives what a `dataModule` does, which it cannot require. */
export function dataReader(module: string, wrap: Wrap = String): string {
  const source = `require('node:fs').readFileSync(require.resolve('${module}'), 'latin1')`;
  return `Object.defineProperty(exports, '__esModule', { value: true });
exports.default = ${wrap(`${source}.split("'")[1]`)};
`;
}

/** The module of an engine, as js/src/embedded/build.d.ts describes it. */
async function engineModule(name: string, isInlined: boolean): Promise<string> {
  const glue = `import start from './${name}.js';`;
  if (!isInlined) {
    return `${glue} import compiled from './${name}.wasm';
      export const build = { start, compile: async () => compiled };`;
  }
  // Base64 hides repeats from a server's gzip, so the engine is compressed first.
  // Zopfli's gzip files are about 5% smaller than zlib's.
  const engine = readFileSync(`js/prebuilt/${name}.wasm`);
  const blocksplittingmax = Math.ceil(engine.length / BYTES_PER_BLOCK);
  const gzipped = await gzipAsync(engine, { numiterations: 3, blocksplittingmax });
  return `${glue} import { compile } from '../src/embedded/compile.ts';
    export const build = { start, compile: () => compile(${literal(gzipped)}) };`;
}

/** Supplies the engines, and leaves the data outside the bundle. */
export function embedPrebuilt(engines: 'inlined' | 'imported'): Plugin {
  return {
    name: 'embed-prebuilt',
    setup(bundler) {
      bundler.onResolve({ filter: /^[./]+\/data\// }, ({ path }) => ({
        path: path.replace(/^[./]+data\//, DATA_PREFIX),
        external: true,
      }));
      bundler.onResolve({ filter: /\/embedded\/tables\.js$/ }, () => ({
        path: 'tables',
        namespace: 'tables',
      }));
      bundler.onLoad({ filter: /./, namespace: 'tables' }, () => ({
        contents: tableList('./data/'),
      }));
      for (const [engine, name] of Object.entries(ENGINES)) {
        const filter = new RegExp(`/embedded/${engine}\\.js$`);
        bundler.onResolve({ filter }, () => ({ path: engine, namespace: engine }));
        bundler.onLoad({ filter: /./, namespace: engine }, async () => ({
          contents: await engineModule(name, engines === 'inlined'),
          resolveDir: resolve('js/prebuilt'),
        }));
      }
    },
  };
}
