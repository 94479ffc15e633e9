// The quality of the shipped model. Each test prints its figure for docs/sentiment.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { loadSentiment } from 'textlogit/sentiment';
import { readSet, skip } from '../support/data.js';
import * as hardSentences from '../support/hard-sentences.js';
import { assertShare, mean } from '../support/sentiment-measures.js';
import { behaviours, names, subjects, swaps } from '../support/sentiment-suite.js';

const model = await loadSentiment();
const labelOf = (text) => model.predict(text).label;
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

describe('faults reported against other packages', () => {
  for (const [text, label] of [
    ['this is not very good', 'negative'],
    ['I don’t love the new menu', 'negative'],
    ['the parcel came😡😡', 'negative'],
    ['new shoes ❤️', 'positive'],
    ['the constructor was lovely', 'positive'],
  ]) {
    test(`${text} is ${label}`, () => assert.equal(labelOf(text), label));
  }

  test('spellings of the same text score the same', () => {
    for (const [one, other] of [
      ['I don’t love the new menu', "I don't love the new menu"],
      ['new shoes ❤️', 'new shoes ❤'],
      ['👍🏽', '👍'],
      ['crème brûlée'.normalize('NFC'), 'crème brûlée'.normalize('NFD')],
    ]) {
      assert.deepEqual(model.predict(one), model.predict(other));
    }
  });

  test('empty text is neutral and uncovered', () => {
    for (const text of ['', '   ', '\n']) {
      const { label, coverage } = model.predict(text);
      assert.deepEqual({ label, coverage }, { label: 'neutral', coverage: 0 });
    }
  });
});

describe('behaviour', () => {
  const knownWeakSpots = { typos: 0.8, 'technical statements': 0.8 };

  for (const [name, groups] of Object.entries(behaviours)) {
    test(name, (t) => {
      const passes = Object.entries(groups).flatMap(([labels, texts]) =>
        texts.map((text) => labels.split(' ').includes(labelOf(text))),
      );
      t.diagnostic(`${passes.length} texts`);
      assertShare(t, mean(passes), knownWeakSpots[name] ?? 0.9);
    });
  }

  test('the supplement has none of the subjects and names of the suite', () => {
    const fillers = read('recipes/sentiment/supplement/fillers.txt').toString().split(/\W+/);
    assert.deepEqual(
      [...subjects, ...names].filter((word) => fillers.includes(word)),
      [],
    );
  });
});

describe('hard sentences', () => {
  for (const [name, kinds] of Object.entries(hardSentences)) {
    test(name, (t) => {
      const shares = Object.entries(kinds).map(([kind, groups]) => {
        const passes = Object.entries(groups).flatMap(([label, texts]) =>
          texts.map((text) => labelOf(text) === label),
        );
        assertShare(t, mean(passes), 0.5, `${passes.length} ${kind}`);
        return mean(passes);
      });
      assertShare(t, mean(shares), 0.75);
    });
  }
});

describe('a neutral sentence stays neutral', () => {
  for (const [kind, terms] of Object.entries(swaps)) {
    test(`with any ${kind}`, (t) => {
      const scores = terms.map((texts) => mean(texts.map((text) => model.predict(text).score)));
      const spread = Math.max(...scores) - Math.min(...scores);
      t.diagnostic(`${terms.flat().length} texts; mean scores differ by ${spread.toFixed(2)}`);
      assertShare(t, mean(terms.flat().map((text) => labelOf(text) === 'neutral')), 0.99);
    });
  }
});

describe('the file', () => {
  test('holds no lexicon, handle, link or e-mail address', () => {
    const { lexicons, wordNgrams } = model.weights();
    assert.deepEqual(lexicons, {});
    const terms = Object.keys(wordNgrams);
    assert.ok(terms.includes('good'));
    assert.deepEqual(
      terms.filter((term) => /@ ?\w{2}|https?\b|www\b|\w \. (com|org|net)\b/.test(term)),
      [],
    );
  });
});

describe('test splits', { skip }, () => {
  test('polarity accuracy on the uci sets', (t) => {
    const accuracies = ['uci-amazon', 'uci-imdb', 'uci-yelp'].map((name) =>
      mean(
        readSet(name, 'test').map(
          ({ text, label }) => model.predict(text).score * (label === 'positive' ? 1 : -1) > 0,
        ),
      ),
    );
    assertShare(t, mean(accuracies), 0.928);
  });

  test('segments find both sides of mixed opinions, and of few others', (t) => {
    const hasBoth = ({ text }) => {
      const labels = model.segments(text).map(({ label }) => label);
      return labels.includes('positive') && labels.includes('negative');
    };
    const rows = readSet('opinions', 'en');
    const others = rows.filter(({ label }) => label !== 'mixed');
    assertShare(t, mean(rows.filter(({ label }) => label === 'mixed').map(hasBoth)), 0.6, 'mixed');
    assertShare(t, 1 - mean(others.map(hasBoth)), 0.94, 'others with one side or none');
  });

  test('macro recall on tweets', (t) => {
    const { perLabel, calibrationError } = model.evaluate(readSet('tweeteval-sentiment', 'test'));
    t.diagnostic(`calibration error ${calibrationError.toFixed(3)}`);
    assert.ok(calibrationError < 0.07);
    assertShare(t, mean(perLabel.map(({ recall }) => recall)), 0.64);
  });
});
