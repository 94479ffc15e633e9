import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    // The content security policy allows neither data: URLs nor the polyfill's fetch.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The WebAssembly and the sentiment model travel inside scripts.
    chunkSizeWarningLimit: 1000,
  },
});
