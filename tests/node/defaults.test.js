// Floors for default training on real data. They are on development splits, and leave room for
// the noise of a change in the folds, which is more on a small set.

import { test } from 'node:test';
import { train } from 'textlogit';
import { readSet, skip } from '../support/data.js';
import { assertAtLeast } from '../support/library.js';

for (const [name, leastAccuracy, mostCalibrationError] of [
  ['sst2', 0.795, 0.045],
  ['tweeteval-sentiment', 0.693, 0.035],
  ['hwu64', 0.89, 0.04],
  ['clinc150', 0.922, 0.025],
  ['xlmt-german', 0.63, 0.085],
]) {
  test(`with no options, it is accurate and calibrated on ${name}`, { skip }, async () => {
    const report = (await train(readSet(name, 'train'))).evaluate(readSet(name, 'dev'));
    assertAtLeast(report.accuracy, leastAccuracy);
    assertAtLeast(mostCalibrationError, report.calibrationError);
  });
}
