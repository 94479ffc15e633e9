// Rebuilds the shipped models: `npm run train:sentiment`.
import { writeFileSync } from 'node:fs';
import { load } from 'textlogit';
import { trainEnglish, trainingSets } from './english.js';
import { trainMultilingual } from './multilingual.js';

function ship(name: string, file: Uint8Array): void {
  writeFileSync(new URL(`../../js/prebuilt/${name}`, import.meta.url), file);
  console.log(`js/prebuilt/${name} has ${file.length} bytes.`);
}

const english = await trainEnglish(trainingSets());
ship('sentiment.model', english);
ship('multilingual-sentiment.model', await trainMultilingual(await load(english)));
