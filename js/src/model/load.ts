import { refuse } from '../common/checks.js';
import { TextlogitError } from '../common/errors.js';
import { nodeModule } from '../common/node.js';
import type { ModelEngine } from '../engine/engine.js';
import type { Runtime } from '../engine/runtime.js';
import { openModel } from './model.js';
import type { AnyModel } from '../types.js';

type SizeCheck = (size: number) => Promise<void>;

/** Short and printable, since the "URL" may be a whole file that was read as text. */
function quote(value: unknown): string {
  return JSON.stringify(String(value).slice(0, 200));
}

async function fetchBytes(
  url: URL | string,
  checkSize: SizeCheck,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    // Node's fetch takes no file: URLs.
    const files = String(url).startsWith('file:') && nodeModule('node:fs/promises');
    if (files) return await bytesOf(await files.readFile(new URL(url)), checkSize);
    return await bytesOf(await fetch(url), checkSize);
  } catch (cause) {
    if (cause instanceof TextlogitError) throw cause;
    const message = `Could not get a model from ${quote(url)} (${quote(cause)}). A string is taken as a URL; for a path, pass the file's bytes.`;
    throw new TextlogitError('FETCH_FAILED', message, { cause });
  }
}

function readBody(source: Blob | Response): Promise<ArrayBuffer> {
  return source.arrayBuffer().catch((cause: unknown) => {
    const message = `Could not read the model's bytes (${String(cause)}). Get the file again.`;
    throw new TextlogitError('FETCH_FAILED', message, { cause });
  });
}

/** A copy, so that the caller may go on to change or transfer its own bytes. */
async function bytesOf(source: unknown, checkSize: SizeCheck): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof source === 'string' || source instanceof URL) return fetchBytes(source, checkSize);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  }
  if (typeof source === 'object' && source !== null) {
    if ('byteLength' in source) return bytesOf(new Uint8Array(source as ArrayBuffer), checkSize);
    if ('ok' in source && !source.ok) {
      const { status, url } = source as Response;
      const message = `Expected a model, but the server answered ${String(status)}${url && ` for ${url}`}. Check the address.`;
      throw new TextlogitError('FETCH_FAILED', message);
    }
    if ('size' in source) await checkSize(source.size as number);
    if ('arrayBuffer' in source) return bytesOf(await readBody(source as Blob), checkSize);
  }
  return refuse('BAD_ARGUMENT', 'the source', 'bytes, a Blob, a Response or a URL', source);
}

export async function loadInto(engine: Runtime<ModelEngine>, source: unknown): Promise<AnyModel> {
  const checkSize = async (size: number) => {
    const instance = await engine.sharedInstance();
    instance.engine.checkFileSize(size);
    instance.checked(undefined);
  };
  // The engine starts while the file downloads.
  const [file, instance] = await Promise.all([bytesOf(source, checkSize), engine.sharedInstance()]);
  await checkSize(file.length);
  return openModel(instance, file);
}
