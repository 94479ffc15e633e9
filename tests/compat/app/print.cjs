const entries = require('./required.cjs');

import('./exercise.js').then(({ exercise }) => exercise(...entries)).then(console.log);
