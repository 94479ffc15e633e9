// Timing and statistics. Also runs in browsers.
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The share of the rows for which `holds` is true. */
export const share = (rows, holds) => mean(rows.map((row) => Number(holds(row))));
export const accuracy = (rows, labelOf) => share(rows, (row) => labelOf(row.text) === row.label);

/** The expected calibration error of the top label, in ten bins of equal width. */
export function calibrationError(model, rows) {
  const gaps = Array(10).fill(0);
  for (const { text, label } of rows) {
    const top = model.predict(text);
    gaps[Math.min(9, Math.floor(top.probability * 10))] +=
      Number(top.label === label) - top.probability;
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / rows.length;
}

/** One call's result and the seconds that it took. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

/** The mean seconds a call, over `leastSeconds` or more. `work.prepare` runs untimed before each. */
export async function secondsPerCall(work, leastSeconds) {
  let calls = 0;
  let total = 0;
  for (; total < leastSeconds; calls++) {
    await work.prepare?.();
    total += (await timed(work)).seconds;
  }
  return total / calls;
}

/** Texts a second for each pass over `count` texts: the median of five rounds, taken in turns. */
export async function rates(count, passes) {
  const rounds = passes.map(() => []);
  for (let round = 0; round < 5; round++) {
    for (const [i, pass] of passes.entries()) rounds[i].push(await secondsPerCall(pass, 0.2));
  }
  return rounds.map((seconds) => count / median(seconds));
}

/** A pass like `oneByOne`, in which the model has only just been loaded, and has met no word. */
export function firstPass(texts, loadModel, call) {
  let model;
  const pass = oneByOne(texts, (text) => call(model, text));
  pass.prepare = async () => {
    model?.dispose();
    model = await loadModel();
  };
  return pass;
}

/** A pass that makes one call for each text and keeps the results. */
export const oneByOne = (texts, call) => () => texts.map((text) => call(text));

/** Uniform numbers in [0, 1) from a seed: Park and Miller's generator. */
export function random(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export function shuffled(rows, seed = 0) {
  const next = random(seed);
  return rows
    .map((row) => ({ row, key: next() }))
    .sort((a, b) => a.key - b.key)
    .map(({ row }) => row);
}
