import vectors from '../../../js/dist/data/vectors/en.js';
import { load, train } from '../../../js/dist/index.js';
import { normalise, settings, tag, trainFastText } from '../peers/fasttext.js';
import { trainWinkBayes } from '../peers/wink-bayes.js';
import {
  accuracy,
  firstPass,
  geometricMean,
  oneByOne,
  rates,
  share,
  shuffled,
  timed,
} from '../support/measure.js';
import { inNewProcess } from '../support/process.js';
import { rowsOf, speedSets, textsOf } from '../support/sets.js';
import { duration, percent, table, times, whole } from '../support/table.js';

/** wink is too slow to classify a whole test split five times. */
const WINK_TEXTS = 200;

export async function measure(name) {
  const [rows, test] = [rowsOf(name, 'train'), rowsOf(name, 'test')];
  const ours = await timed(() => train(rows));
  const fastText = await trainFastText(rows, settings.default);
  const wink = await timed(() => trainWinkBayes(rows));

  const texts = textsOf(test);
  const predict = (text) => ours.result.predict(text);
  const file = ours.result.save();
  const [ourRate, firstRate, fastTextRate] = await rates(texts.length, [
    oneByOne(texts, predict),
    firstPass(
      texts,
      () => load(file),
      (model, text) => model.predict(text),
    ),
    oneByOne(texts.map(normalise), fastText.predict),
  ]);
  const [winkRate] = await rates(WINK_TEXTS, [
    oneByOne(shuffled(texts).slice(0, WINK_TEXTS), wink.result),
  ]);
  const tuned = name === 'imdb' ? undefined : await trainFastText(rows, settings.tuned);
  const accuracyOf = (peer) =>
    share(test, (r) => peer.predict(normalise(r.text))?.[1] === tag(r.label));
  return {
    textlogit: {
      seconds: ours.seconds,
      rate: ourRate,
      firstRate,
      accuracy: accuracy(test, (text) => predict(text).label),
    },
    fastText: { seconds: fastText.seconds, rate: fastTextRate, accuracy: accuracyOf(fastText) },
    'fastText tuned': tuned && { seconds: tuned.seconds, accuracy: accuracyOf(tuned) },
    'wink Naive Bayes': {
      seconds: wink.seconds,
      rate: winkRate,
      accuracy: accuracy(test, wink.result),
    },
  };
}

/** The second training finds the table decoded, and the engine warm. */
export async function measureWithVectors(name) {
  const [rows, texts] = [rowsOf(name, 'train'), textsOf(rowsOf(name, 'test'))];
  const cold = await timed(() => train(rows, { vectors }));
  const fastText = await trainFastText(rows, settings.default);
  const warm = await timed(() => train(rows, { vectors }));
  const [rate, fastTextRate] = await rates(texts.length, [
    oneByOne(texts, (text) => cold.result.predict(text)),
    oneByOne(texts.map(normalise), fastText.predict),
  ]);
  return [rate / fastTextRate, fastText.seconds / cold.seconds, fastText.seconds / warm.seconds];
}

function reportWithVectors(names) {
  const row = table('With word vectors, against fastText', [
    'Set',
    'Prediction',
    'Cold training',
    'A second training',
  ]);
  const results = names.map((name) => inNewProcess(import.meta.url, 'measureWithVectors', name));
  names.forEach((name, i) => row(name, ...results[i].map(times)));
  row(
    '**geometric mean**',
    ...[0, 1, 2].map((i) => times(geometricMean(results.map((ratios) => ratios[i])))),
  );
}

/** A table of one figure, with how many times faster textlogit is than each peer. */
function compare(title, results, peers, format, speedUp) {
  const row = table(title, ['Set', 'textlogit', ...peers.flatMap((peer) => [peer, 'Speed-up'])]);
  for (const [name, { textlogit, ...others }] of results) {
    const cells = peers.flatMap((peer) =>
      others[peer] ? [format(others[peer]), times(speedUp(textlogit, others[peer]))] : ['', ''],
    );
    row(name, format(textlogit), ...cells);
  }
  const ratios = (peer) =>
    results.flatMap(([, r]) => (r[peer] ? [speedUp(r.textlogit, r[peer])] : []));
  row(
    '**geometric mean**',
    '',
    ...peers.flatMap((peer) => ['', times(geometricMean(ratios(peer)))]),
  );
}

export function report(chosen) {
  const results = chosen(speedSets).map((name) => [
    name,
    inNewProcess(import.meta.url, 'measure', name),
  ]);
  compare(
    'Prediction, in texts a second, one text a call',
    results,
    ['fastText', 'wink Naive Bayes'],
    ({ rate }) => whole(rate),
    (ours, peer) => ours.rate / peer.rate,
  );
  compare(
    'The same, in the first pass of a model that has just been loaded',
    results,
    ['fastText'],
    ({ rate, firstRate = rate }) => whole(firstRate),
    (ours, peer) => ours.firstRate / peer.rate,
  );
  compare(
    'Cold training, with the test accuracy that it gave',
    results,
    ['fastText', 'fastText tuned', 'wink Naive Bayes'],
    (run) => `${duration(run.seconds)} (${percent(run.accuracy)})`,
    (ours, peer) => peer.seconds / ours.seconds,
  );
  reportWithVectors(chosen(speedSets));
}
