import { spawnSync } from 'node:child_process';

/** Calls an exported function in a new Node process, where all code is cold. JSON in and out. */
export function inNewProcess(moduleUrl, name, ...args) {
  const script = `
    const { ${name} } = await import(${JSON.stringify(moduleUrl)});
    const result = await ${name}(...${JSON.stringify(args)});
    (await import('node:fs')).writeSync(3, JSON.stringify(result));`;
  const { status, output } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new Error('A benchmark process failed.');
  return JSON.parse(output[3]);
}

/** Watches WebAssembly instances made from now on. The function returned gives the largest memory. */
export function watchWasmMemory() {
  const memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memories.push(Object.values(instance.exports).find((x) => x instanceof WebAssembly.Memory));
    return instance;
  };
  return () => {
    WebAssembly.instantiate = instantiate;
    return Math.max(...memories.map((memory) => memory.buffer.byteLength));
  };
}
