import { render } from 'preact';
import { App } from './app.js';

// A file that misses its drop zone would open in place of the page.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

render(<App />, document.body);
