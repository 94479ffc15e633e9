/** A module of Node's, where the runtime has it. Asking for it this way hides it from bundlers. */
export function nodeModule<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.getBuiltinModule?.(name as string) as Modules[Name] | undefined;
}

interface Modules {
  'node:buffer': typeof import('node:buffer');
  'node:fs/promises': typeof import('node:fs/promises');
  'node:util': typeof import('node:util');
  'node:zlib': typeof import('node:zlib');
}
