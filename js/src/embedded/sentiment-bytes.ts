import { fromBase64 } from './base64.js';
import sentimentBase64 from './sentiment-base64.js';

/** The file of the pretrained sentiment model. */
export function sentimentBytes(): Uint8Array<ArrayBuffer> {
  return fromBase64(sentimentBase64);
}
