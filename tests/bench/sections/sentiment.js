import { loadSentiment } from '../../../js/dist/sentiment.js';
import { scorers } from '../peers/sentiment.js';
import { accuracy, mean, oneByOne, rates, shuffled } from '../support/measure.js';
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

  const columns = [];
  for (const texts of [textsOf(tweets), textsOf(shuffled(rowsOf('imdb', 'test')).slice(0, 1000))]) {
    columns.push(
      await rates(
        texts.length,
        loaded.map(([, score]) => oneByOne(texts, score)),
      ),
    );
  }
  const speed = table('Sentiment, in texts a second, one text a call', [
    'Package',
    'Tweets',
    'Speed-up',
    'Film reviews',
    'Speed-up',
  ]);
  for (const [i, [name]] of loaded.entries()) {
    speed(name, ...columns.flatMap((rate) => [whole(rate[i]), i ? times(rate[0] / rate[i]) : '']));
  }
}
