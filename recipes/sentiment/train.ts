// Rebuilds the shipped model: `npm run train:sentiment`.
import { writeFileSync } from 'node:fs';
import { trainingSets, trainSentiment } from './recipe.js';

const rows = [...trainingSets().values()].flat();
const file = await trainSentiment(rows);
writeFileSync(new URL('../../js/prebuilt/sentiment.model', import.meta.url), file);
console.log(
  `Trained on ${rows.length} rows; js/prebuilt/sentiment.model has ${file.length} bytes.`,
);
