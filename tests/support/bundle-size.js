import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

/** Bundles the exports of an entry for browsers: its minified, gzipped bytes and its files. */
export function bundleSize(entry, resolveDir, exports = '*') {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: `export ${exports} from '${entry}';`, resolveDir },
    absWorkingDir: resolveDir,
    bundle: true,
    minify: true,
    format: 'esm',
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  return { bytes: gzipSync(outputFiles[0].contents).length, files: Object.keys(metafile.inputs) };
}
