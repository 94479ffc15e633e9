// Builds js/dist from js/src and js/prebuilt, with Node alone:
//   js/dist          ES modules with relative imports only, so that they also load from a CDN
//   js/dist/cjs      the library for a `require` that cannot load ES modules
//   js/dist/workerd  the library for Cloudflare Workers, which cannot compile bytes
//   js/dist/data     shipped models and tables, once for those three
//   js/dist/cli      the command line
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { build, type Plugin, transformSync } from 'esbuild';
import { dataFiles, dataModule, dataReader, DATA_PREFIX, embedPrebuilt } from './embed.js';
import { handle, HANDLE_TYPES, tableLanguages, tablePath } from './embed-tables.js';
import { filesIn, run } from './shell.js';

const dist = 'js/dist';
const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as {
  version: string;
  exports: Record<string, { import?: string }>;
  dependencies: Record<string, string>;
};

/**
 * The source of each export; the errors, whose class the command line must share; and the helpers
 * for reports, which a page can then import without the file reader.
 */
const entryPoints = Object.values(manifest.exports)
  .filter((paths) => !paths.import?.includes('/data/'))
  .flatMap((paths) => paths.import?.replace(/^\.\/js\/dist(.*)js$/, './js/src$1ts') ?? [])
  .concat(['common/errors', 'table/reports', 'table/wording'].map((it) => `./js/src/${it}.ts`));

function write(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** How the module `from` names the path `to`. */
function specifier(from: string, to: string): string {
  return `./${relative(dirname(from), to).replaceAll('\\', '/')}`.replace('./../', '../');
}

/** Writes the entries and the few chunks that they share: each module costs start-up time. */
async function bundleLibrary(outdir: string, engines: 'inlined' | 'imported'): Promise<void> {
  const { outputFiles } = await build({
    entryPoints,
    outdir,
    outbase: 'js/src',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    packages: 'external',
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
    plugins: [embedPrebuilt(engines)],
    write: false,
  });
  for (const { path, contents, text } of outputFiles) {
    const data = `${specifier(path, `${dist}/data`)}/`;
    write(path, path.endsWith('.js') ? text.replaceAll(DATA_PREFIX, data) : contents);
  }
}

/** The ES modules and their types again, as CommonJS. */
function buildCommonJs(): void {
  const supported = { 'dynamic-import': false };
  for (const file of filesIn(dist, /\.(js|ts)$/)) {
    const copy = file.replace(dist, `${dist}/cjs`);
    if (file.endsWith('.ts')) cpSync(file, copy);
    else
      write(
        copy,
        transformSync(readFileSync(file), { format: 'cjs', platform: 'node', supported }).code,
      );
  }
  write(`${dist}/cjs/package.json`, '{ "type": "commonjs", "sideEffects": false }\n');
}

function buildData(): void {
  const add = (name: string, path: string, wrap?: (base64: string) => string) => {
    const [module, reader] = [`${dist}/data/${name}.js`, `${dist}/cjs/data/${name}.js`];
    write(module, dataModule(path, wrap));
    write(reader, dataReader(specifier(reader, module), wrap));
  };
  for (const { name, path } of dataFiles()) add(name, path);
  for (const language of tableLanguages()) {
    add(`vectors/${language}`, tablePath(language), (base64) => handle(language, base64));
    for (const build of [dist, `${dist}/cjs`]) {
      write(`${build}/data/vectors/${language}.d.ts`, HANDLE_TYPES);
    }
  }
}

/** One CommonJS file, since Node takes longer to link ES modules than to label a small file. */
async function bundleCommandLine(): Promise<void> {
  const shareLibrary: Plugin = {
    name: 'share-library',
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\.\// }, ({ path, resolveDir }) => {
        const source = relative('js/src', join(resolveDir, path)).replaceAll('\\', '/');
        const isShared = /^(\w+|sentiment\/\w+|common\/errors)\.js$/.test(source);
        return isShared ? { path: `../cjs/${source}`, external: true } : undefined;
      });
    },
  };
  await build({
    entryPoints: ['js/src/cli/main.ts', 'js/src/cli/fold-worker.ts'],
    outdir: `${dist}/cli`,
    bundle: true,
    platform: 'node',
    // string-width is bundled: it is an ES module, which `require` cannot load on every Node.
    external: Object.keys(manifest.dependencies),
    define: { VERSION: JSON.stringify(manifest.version) },
    supported: { 'dynamic-import': false },
    plugins: [shareLibrary],
  });
  write(`${dist}/cli/package.json`, '{ "type": "commonjs" }\n');
}

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
rmSync(dist, { recursive: true, force: true });
run([process.execPath, tsc, '-p', 'js/src', '--emitDeclarationOnly']);
rmSync(`${dist}/cli`, { recursive: true });
await bundleLibrary(dist, 'inlined');
buildCommonJs();
await bundleLibrary(`${dist}/workerd`, 'imported');
buildData();
await bundleCommandLine();
