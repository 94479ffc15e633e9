// Finds the C++ tools on PATH, or installs them from conda-forge into the user's cache.
import { existsSync, rmSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import { attempt, type Command, fail, run } from './shell.js';

/** Turns a command into one that runs with a set of tools in reach. */
type Toolchain = (command: Command) => Command;

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'textlogit');

export const emscriptenVersion = '4.0.9';

// conda-forge's Linux compiler comes without a plain `ar`.
const archiver = process.platform === 'linux' ? ['binutils'] : [];

const prefixes = {
  libraries: { packages: ['eigen=5.0.1', 'xxhash=0.8.3'] },
  native: {
    packages: ['cmake', 'make', 'cxx-compiler', 'gtest', 'gmock', ...archiver],
    byHand:
      'CMake 3.20, a C++20 compiler, GoogleTest, Eigen and xxHash (Debian: cmake make g++ ' +
      'libgmock-dev libeigen3-dev libxxhash-dev; Homebrew: cmake googletest eigen xxhash)',
  },
  emscripten: { packages: [`emscripten=${emscriptenVersion}`, 'cmake', 'make'] },
  // conda-forge's Emscripten pins a Binaryen that is too old to link with -O3.
  binaryen: { packages: ['binaryen=121'] },
  // Debian's clang-tidy is too old for Embind's headers.
  'clang-tools': { packages: ['clang-tools=21', 'clang=21'] },
  'oldest-node': { packages: ['nodejs=20.1'] },
  'current-node': { packages: ['nodejs>=24'] },
};
type Prefix = keyof typeof prefixes;

const onPath: Toolchain = (command) => command;

function condaFor(prefix: Prefix): string {
  const recipe = prefixes[prefix];
  return (
    ['micromamba', 'mamba', 'conda'].find((program) => attempt([program, '--version'])) ??
    fail(
      'Install micromamba or conda, and this command fetches what it needs from conda-forge.' +
        ('byHand' in recipe ? `\nOr install ${recipe.byHand}.` : ''),
    )
  );
}

/** The prefix's folder, installed if need be. */
export function install(prefix: Prefix): string {
  const folder = join(cache, prefix);
  const { packages } = prefixes[prefix];
  if (!existsSync(join(folder, 'conda-meta', 'history'))) {
    const conda = condaFor(prefix);
    console.log(`Installing ${packages.join(', ')} from conda-forge into ${folder}`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run([conda, 'create', '--yes', '--quiet', '--prefix', folder, ...channel, ...packages]);
  }
  return folder;
}

function fromConda(prefix: Prefix): Toolchain {
  const folder = install(prefix);
  const conda = condaFor(prefix);
  return (command) => [conda, 'run', '--prefix', folder, ...command];
}

/** Configures a native build with the least that has to be installed. */
export function configureNative(folder: string, options: string[] = []): Toolchain {
  const configure: Command = ['cmake', '-B', folder, '-DTEXTLOGIT_TESTS=ON', ...options];
  const configuresOnPath = () => attempt(configure) !== undefined;
  if (configuresOnPath()) return onPath;
  condaFor('native'); // Without conda, names all that a native build needs.
  install('libraries');
  rmSync(folder, { recursive: true, force: true });
  if (configuresOnPath()) return onPath;
  rmSync(folder, { recursive: true, force: true });
  const toolchain = fromConda('native');
  // This compiler finds GoogleTest unasked, but clang-tidy knows only what the commands name.
  run(toolchain([...configure, `-DCMAKE_CXX_FLAGS=-isystem "${install('native')}/include"`]));
  return toolchain;
}

/** Configures the WebAssembly build. Versions are pinned, since its output is committed. */
export function configureWasm(folder: string): Toolchain {
  let toolchain = onPath;
  if (attempt(['emcc', '-dumpversion'])?.trim() !== emscriptenVersion) {
    toolchain = fromConda('emscripten');
    process.env.EM_BINARYEN_ROOT = install('binaryen');
  }
  install('libraries');
  run(toolchain(['emcmake', 'cmake', '-B', folder]));
  return toolchain;
}

/** The number of compilers to run at once. */
export const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());

export function build(toolchain: Toolchain, folder: string): void {
  run(toolchain(['cmake', '--build', folder, '--parallel', jobs]));
}
