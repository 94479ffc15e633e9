const entries = [
  require('textlogit'),
  require('textlogit/sentiment'),
  require('textlogit/classic'),
];

import('./exercise.js').then(({ exercise }) => exercise(...entries)).then(console.log);
