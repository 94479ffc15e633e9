import { existsSync } from 'node:fs';
import { dataFolder } from '../../js/scripts/data-sets.js';

export { readSet } from '../../js/scripts/data-sets.js';

export const hasData = existsSync(dataFolder);

/** The `skip` option of a test that needs the data sets. */
export const skip = hasData ? false : `no data sets in ${dataFolder}; set TEXTLOGIT_DATA`;
