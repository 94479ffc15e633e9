// Runs the whole compatibility matrix, with the oldest and a current Node from conda-forge.
import { delimiter, join } from 'node:path';
import { filesIn, run } from './shell.js';
import { install } from './toolchain.js';

const nodes = [install('oldest-node'), install('current-node')];
process.env.OTHER_NODES = nodes.map((prefix) => join(prefix, 'bin', 'node')).join(delimiter);
const tests = filesIn('tests/compat', /\.test\.js$/);
run([process.execPath, '--test', '--test-concurrency=1', '--test-reporter=spec', ...tests]);
