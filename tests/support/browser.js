import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { onPath } from './project.js';

/** Starts the Chromium that CHROMIUM names, or the one on PATH. */
export const launchChromium = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath('chromium') });

/** Serves a folder until the process ends, and resolves to its origin. */
export async function serve(folder, headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    files(request, response.setHeaders(new Headers(headers)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
