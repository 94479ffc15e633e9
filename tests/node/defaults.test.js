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

test('a hundred rows are enough to find most spam', { skip }, async () => {
  const all = readSet('sms-spam', 'train');
  for (const start of [0, 100, 200]) {
    const model = await train(all.slice(start, start + 100));
    const [ham, spam] = model.evaluate(all.slice(300)).perLabel;
    assertAtLeast(ham.recall, 0.97);
    assertAtLeast(spam.recall, 0.7);
  }
});
