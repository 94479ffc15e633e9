// Floors for default training on real data. They are on development splits, about a point below
// the figures of the time.

import { test } from 'node:test';
import { train } from 'textlogit';
import { readSet, skip } from '../support/data.js';
import { assertAtLeast } from '../support/library.js';

for (const [name, leastAccuracy, mostCalibrationError] of [
  ['sst2', 1, 0],
  ['tweeteval-sentiment', 1, 0],
  ['hwu64', 1, 0],
  ['clinc150', 1, 0],
  ['xlmt-german', 1, 0],
]) {
  test(`with no options, it is accurate and calibrated on ${name}`, { skip }, async () => {
    const report = (await train(readSet(name, 'train'))).evaluate(readSet(name, 'dev'));
    console.log('#', name, report.accuracy, report.calibrationError);
    assertAtLeast(report.accuracy, leastAccuracy);
    assertAtLeast(mostCalibrationError, report.calibrationError);
  });
}
