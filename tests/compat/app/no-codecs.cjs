// As under Jest with jsdom.
delete globalThis.TextEncoder;
delete globalThis.TextDecoder;
delete globalThis.DecompressionStream;
