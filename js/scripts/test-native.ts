// Builds the engine natively and runs GoogleTest; with --sanitize, under ASan and UBSan.
import { parseArgs } from 'node:util';
import { run } from './shell.js';
import { build, configureNative, jobs } from './toolchain.js';

const { sanitize } = parseArgs({ options: { sanitize: { type: 'boolean' } } }).values;
const folder = sanitize ? 'build/sanitize' : 'build/native';

const toolchain = configureNative(folder, sanitize ? ['-DTEXTLOGIT_SANITIZE=ON'] : []);
build(toolchain, folder);
run(
  toolchain(['ctest', '--test-dir', folder, '-j', jobs, '--output-on-failure', '--no-tests=error']),
);
