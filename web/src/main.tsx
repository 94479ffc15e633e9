import { render } from 'preact';
import { App } from './app.js';

// A file that misses its drop zone would open in place of the page.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

// Where a browser or a host allows no service worker, the page works online alone.
addEventListener('load', () => {
  if (!import.meta.env.PROD) return;
  navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
});

render(<App />, document.body);
