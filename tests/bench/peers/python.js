import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const python = process.env.PYTHON ?? 'python3';

export const hasPythonModule = (name) => spawnSync(python, ['-c', `import ${name}`]).status === 0;

/** Runs a script of this folder on one thread, with JSON in and out. */
export function runPython(script, input) {
  const { status, stdout } = spawnSync(python, [fileURLToPath(new URL(script, import.meta.url))], {
    input: JSON.stringify(input),
    stdio: ['pipe', 'pipe', 'inherit'],
    maxBuffer: Infinity,
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
  });
  if (status !== 0) throw new Error(`${script} failed.`);
  return JSON.parse(stdout);
}
