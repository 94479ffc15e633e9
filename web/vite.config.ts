import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** Fetched only when a text calls for it: other languages' word vectors and sentiment. */
const ON_DEMAND = /^assets\/((?!en)[a-z]{2}|multilingual)-[\w-]{8}\.js$/;

/** Writes the service worker, with the files that it keeps from the first visit on. */
const offline = (): Plugin => ({
  name: 'offline',
  enforce: 'post',
  generateBundle(_, bundle) {
    const assets = Object.keys(bundle).filter((file) => file.startsWith('assets/'));
    const first = ['./', 'icon.svg', ...assets.filter((file) => !ON_DEMAND.test(file))];
    const id = createHash('sha256').update(assets.join()).digest('hex').slice(0, 16);
    const code = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
    const source = `const BUILD_ID = '${id}';\nconst FIRST_FILES = ${JSON.stringify(first)};\n${code}`;
    this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
  },
});

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  plugins: [offline()],
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    // The content security policy allows neither data: URLs nor the polyfill's fetch.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The WebAssembly, the models and the word vectors travel inside scripts.
    chunkSizeWarningLimit: 2000,
  },
});
