import * as textlogit from 'textlogit';
import * as classic from 'textlogit/classic';
import * as sentiment from 'textlogit/sentiment';
import { exercise } from './exercise.js';

export const outcome = () =>
  exercise(textlogit, sentiment, classic).catch((error) => `${error.code}: ${error.message}`);
