import { loadSentiment } from '../../../js/dist/sentiment.js';
import { scorers } from '../peers/sentiment.js';
import { accuracy, firstPass, mean, oneByOne, rates, shuffled } from '../support/measure.js';
import { inNewProcess } from '../support/process.js';
import { rowsOf, textsOf } from '../support/sets.js';
import { percent, table, times, whole } from '../support/table.js';

const polaritySets = ['uci-amazon', 'uci-imdb', 'uci-yelp'];
const labels = ['negative', 'neutral', 'positive'];

/** The share of polar rows whose score has the right sign. A score of zero counts half. */
function polarityAccuracy(name, score) {
  const polar = rowsOf(name, 'test').filter((row) => row.label !== 'neutral');
  const sign = (row) => Math.sign(score(row.text)) * (row.label === 'positive' ? 1 : -1);
  return mean(polar.map((row) => (sign(row) + 1) / 2));
}

const macroRecall = (rows, labelOf) =>
  mean(
    labels.map((label) =>
      accuracy(
        rows.filter((row) => row.label === label),
        labelOf,
      ),
    ),
  );

/** A peer's label is the sign of its score, and VADER's is neutral within its documented 0.05. */
function labeller(name, score) {
  const neutralBelow = name === 'vader-sentiment' ? 0.05 : 0;
  return (text) => {
    const value = score(text);
    return Math.abs(value) < neutralBelow ? 'neutral' : labels[Math.sign(value) + 1];
  };
}

/** Texts a second of textlogit, of its first pass and of one peer. */
export async function measure(peer, set, count) {
  const rows = rowsOf(set, 'test');
  const texts = textsOf(count ? shuffled(rows).slice(0, count) : rows);
  return rates(texts.length, [
    oneByOne(texts, await scorers.textlogit()),
    firstPass(texts, loadSentiment, (model, text) => model.predict(text).score),
    oneByOne(texts, await scorers[peer]()),
  ]);
}

/** Each peer has a process of its own, since in one they slow each other. */
function reportSpeed(kind, ...texts) {
  const row = table(`Sentiment of ${kind}, in texts a second, one text a call`, [
    'Peer',
    'Its rate',
    'textlogit',
    'Speed-up',
    'First pass',
    'Speed-up',
  ]);
  for (const peer of Object.keys(scorers).filter((name) => name !== 'textlogit')) {
    const [ours, first, theirs] = inNewProcess(import.meta.url, 'measure', peer, ...texts);
    row(peer, whole(theirs), ...[ours, first].flatMap((r) => [whole(r), times(r / theirs)]));
  }
}

export async function report() {
  const loaded = [];
  for (const [name, load] of Object.entries(scorers)) loaded.push([name, await load()]);
  const model = await loadSentiment();
  const tweets = rowsOf('tweeteval-sentiment', 'test');

  const quality = table('Sentiment quality', [
    'Package',
    ...polaritySets,
    'Mean',
    'Macro recall on tweets',
  ]);
  for (const [name, score] of loaded) {
    const figures = polaritySets.map((set) => polarityAccuracy(set, score));
    const labelOf =
      name === 'textlogit' ? (text) => model.predict(text).label : labeller(name, score);
    quality(name, ...[...figures, mean(figures), macroRecall(tweets, labelOf)].map(percent));
  }

  reportSpeed('tweets', 'tweeteval-sentiment');
  reportSpeed('film reviews', 'imdb', 1000);
}
