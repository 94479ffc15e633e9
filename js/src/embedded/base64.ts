import { nodeModule } from '../common/node.js';

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  // Node's decoder saves milliseconds of start-up over a loop that has yet to be optimised.
  const decoded = nodeModule('node:buffer')?.Buffer.from(base64, 'base64');
  if (decoded) return new Uint8Array(decoded);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
