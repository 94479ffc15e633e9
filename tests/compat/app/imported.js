import * as predict from 'textlogit/predict';
import * as sentiment from 'textlogit/sentiment';
import { exercise } from './exercise.js';

const importFull = () => [
  import('textlogit'),
  import('textlogit/classic'),
  import('textlogit/vectors/es'),
];

export const outcome = () =>
  exercise(predict, sentiment, importFull).catch((error) => `${error.code}: ${error.message}`);
