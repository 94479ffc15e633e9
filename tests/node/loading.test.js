import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load, train } from 'textlogit';
import { assertRefused, seeded, times } from '../support/library.js';

const model = await train(
  [
    { text: 'good day', features: { stars: 5 }, label: 'up' },
    { text: 'not good', features: { stars: 1 }, label: 'down' },
  ],
  { negation: ['not'], lexicons: { nice: ['good'] } },
);
const file = model.save();
const expected = model.rank('a good day');

const server = createServer(({ url }, response) => {
  if (url === '/model') response.end(file);
  else if (url === '/page') response.end('\n<!doctype html><title>My app</title>');
  else if (url === '/cut') {
    response.writeHead(200, { 'content-length': file.length });
    response.write(file.subarray(0, 20), () => response.destroy());
  } else response.writeHead(404).end('Not found');
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;
after(() => server.close());

async function assertLoads(source) {
  assert.deepEqual((await load(source)).rank('a good day'), expected);
}

afterEach(() => assertLoads(file));

test('it loads from bytes of any kind, a Blob, a Response and a URL', async () => {
  const padded = Uint8Array.of(1, 2, 3, ...file, 4);
  for (const source of [
    file.buffer,
    Buffer.from(file),
    padded.subarray(3, -1),
    new DataView(padded.buffer, 3, file.length),
    new Blob([file]),
    await fetch(`${origin}/model`),
    `${origin}/model`,
    new URL('/model', origin),
  ]) {
    await assertLoads(source);
  }
});

test('it loads from a file: URL', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'textlogit-'));
  t.after(() => rm(folder, { recursive: true }));
  const url = pathToFileURL(join(folder, 'my café.model'));
  await assertRefused(() => load(url), 'FETCH_FAILED', /ENOENT/);
  await writeFile(url, file);
  await assertLoads(url);
});

test('a failed download says what happened', async () => {
  await assertRefused(() => load(`${origin}/missing`), 'FETCH_FAILED', /404 for .*\/missing/);
  await assertRefused(() => load(`${origin}/page`), 'NOT_A_MODEL', /HTML page/);
  await assertRefused(() => load(`${origin}/cut`), 'FETCH_FAILED');
  const used = new Response(file);
  await used.arrayBuffer();
  await assertRefused(() => load(used), 'FETCH_FAILED', /already been read/);
});

test('a string that is no URL gets a short, printable message', async () => {
  await assertRefused(() => load('tickets.model'), 'FETCH_FAILED', /pass the file's bytes/);
  const asText = Buffer.from(file).toString().repeat(100);
  await assertRefused(() => load(asText), 'FETCH_FAILED', /^[^\0\n]{1,2000}$/);
});

test('what is no model is named', async () => {
  const random = seeded(1);
  for (const [bytes, message] of [
    [times(10, () => random.below(256)), /10 bytes/],
    [[], /an empty file/],
    ['{"weights": []}', /JSON/],
    [Buffer.from(file).toString(), /read as binary/],
  ]) {
    await assertRefused(() => load(Buffer.from(bytes)), 'NOT_A_MODEL', message);
  }
  for (const source of [undefined, 5, {}, [...file], Promise.resolve(file)]) {
    await assertRefused(() => load(source), 'BAD_ARGUMENT', /bytes, a Blob, a Response or a URL/);
  }
});

test('a file above 1 GB is refused unread', async () => {
  const huge = { size: 1e9 + 1, arrayBuffer: () => assert.fail('it was read') };
  await assertRefused(() => load(huge), 'LIMIT_EXCEEDED', /1,000,000,000 bytes/);
});

test('every truncation is refused, and so is one byte more', async () => {
  for (let length = 1; length < file.length; length++) {
    await assertRefused(() => load(file.subarray(0, length)), 'DAMAGED_MODEL');
  }
  await assertRefused(() => load(Uint8Array.of(...file, 0)), 'DAMAGED_MODEL');
});

test('every flipped bit is refused', async () => {
  for (let bit = 0; bit < 8 * file.length; bit++) {
    const byte = bit >> 3;
    // Bytes 0 to 3 are the magic number, and 4 to 7 the version, whose second bit is set.
    const code =
      byte < 4 ? 'NOT_A_MODEL' : byte < 8 && bit !== 33 ? 'NEWER_FORMAT' : 'DAMAGED_MODEL';
    await assertRefused(() => load(file.with(byte, file[byte] ^ (1 << (bit & 7)))), code);
  }
});

test('a newer format is named as such', () =>
  assertRefused(() => load(file.with(4, 3)), 'NEWER_FORMAT', /version 3.*Update textlogit/));
