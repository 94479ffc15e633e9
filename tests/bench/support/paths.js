// Times every public path of the library on one workload. Runs in Node and in a browser.
import { loadClassic } from '../../../js/dist/classic.js';
import { crossValidate, load, train } from '../../../js/dist/index.js';
import { random, secondsPerCall } from './measure.js';

/** The most rows that a path which only reads a model is given. */
const READ_ROWS = 2000;
const DIMENSIONS = 64;

const textsOf = (rows) => rows.map((row) => row.text);

/** The seconds for each path: a whole call, or one text where the name says so. */
export async function timePaths(rows) {
  const model = await train(rows);
  const file = model.save();
  const classic = await loadClassic();
  const sample = rows.slice(0, READ_ROWS);
  const texts = textsOf(sample);
  const { labels } = model;
  const next = random(1);

  const trains = (examples, options) => async () => (await train(examples, options)).dispose();
  const multiLabel = rows.map(({ text, label }) => ({ text, labels: [label] }));
  const named = rows.map((row) => ({
    ...row,
    features: { length: row.text.length, noise: next() },
  }));
  const dense = rows.map(({ label }) => {
    const hot = labels.indexOf(label) % DIMENSIONS;
    return {
      label,
      features: Float32Array.from({ length: DIMENSIONS }, (_, i) => next() + (i === hot)),
    };
  });
  const twoLabels = rows.map(({ text, label }) => ({ text, label: label === labels[0] }));
  const freqs = () =>
    classic.buildFreqs(
      textsOf(twoLabels),
      twoLabels.map(({ label }) => label),
    );
  const counted = freqs();

  const calls = {
    '`train`': trains(rows),
    '`train`, `base`': trains(rows, { base: model }),
    '`train`, L1': trains(rows, { l1Ratio: 1 }),
    '`train`, multi-label': trains(multiLabel),
    '`train`, text and named features': trains(named),
    [`\`train\`, ${DIMENSIONS} dense features`]: trains(dense),
    '`train`, classic preset, two labels': trains(twoLabels, { preset: 'classic' }),
    '`crossValidate`': () => crossValidate(rows),
    '`save`': () => model.save(),
    '`save`, half the size': () => model.save({ maxBytes: file.length >> 1 }),
    '`load`': async () => (await load(file)).dispose(),
    '`topFeatures`': () => model.topFeatures(labels[0]),
    '`buildFreqs`': freqs,
  };
  const passes = {
    '`predict`': () => texts.map((text) => model.predict(text)),
    '`predictBatch`': () => model.predictBatch(texts),
    '`rank`': () => texts.map((text) => model.rank(text)),
    '`explain`': () => texts.map((text) => model.explain(text)),
    '`evaluate`': () => model.evaluate(sample),
    '`processTweet`': () => texts.map((text) => classic.processTweet(text)),
    '`extractFeatures`': () => texts.map((text) => classic.extractFeatures(text, counted)),
  };

  const seconds = {};
  for (const [name, call] of Object.entries(calls)) seconds[name] = await secondsPerCall(call, 0.1);
  for (const [name, pass] of Object.entries(passes)) {
    seconds[`${name}, a text`] = (await secondsPerCall(pass, 0.1)) / texts.length;
  }
  model.dispose();
  return seconds;
}
