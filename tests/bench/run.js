// npm run bench -- [section ...] [--sets a,b]. Prints Markdown; docs/benchmarks.md has the method.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { hasData, skip } from '../support/data.js';

const sections = [
  'accuracy',
  'speed',
  'batch',
  'native',
  'sentiment',
  'multilingual',
  'size',
  'classic',
  'few-rows',
  'off-topic',
  'suggest',
  'languages',
  'vector-costs',
  'compress',
  'adapt',
  'stream',
  'trust',
  'multi-label',
  'scaling',
  'width',
  'teaching',
];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: 'string' } },
});
const unknown = positionals.find((name) => !sections.includes(name));
if (unknown || !hasData) {
  console.error(unknown ? `No section "${unknown}". Choose from ${sections.join(', ')}.` : skip);
  process.exit(1);
}

/** Narrows a section's data sets to those named by --sets. */
const chosen = (names) => names.filter((name) => values.sets?.split(',').includes(name) ?? true);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : sections) {
  const { report } = await import(`./sections/${name}.js`);
  await report(chosen);
}
