// The quality of the shipped multilingual model. Each test prints its figure for docs/sentiment.md.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { train } from 'textlogit';
import { loadSentiment as loadEnglish } from 'textlogit/sentiment';
import { loadSentiment } from 'textlogit/sentiment/multilingual';
import { readSet, skip } from '../support/data.js';
import { kinds, sentences } from '../support/foreign-sentences.js';
import { assertExplained } from '../support/library.js';
import { assertShare, mean, meanPolarRecall } from '../support/sentiment-measures.js';

const model = await loadSentiment();
const passes = ({ text, labels }) => labels.includes(model.predict(text).label);
const foreign = Object.keys(sentences).filter((language) => language !== 'en');

describe('behaviour', () => {
  for (const [kind] of kinds) {
    const own = Object.values(sentences).flatMap((all) => all.filter((it) => it.kind === kind));
    test(kind, (t) => assertShare(t, mean(own.map(passes)), 0.85));
  }
  for (const [language, own] of Object.entries(sentences)) {
    test(language, (t) => assertShare(t, mean(own.map(passes)), 0.8));
  }
});

test('it explains itself, and gives each turn its own label', () => {
  for (const text of [
    'La comida es deliciosa pero el servicio es horrible',
    '房间很干净，但是服务很差',
  ]) {
    assertExplained(model, text);
    assert.deepEqual(
      model.segments(text).map(({ label }) => label),
      ['positive', 'negative'],
    );
  }
});

test('it serves as a base, and keeps its other languages', async () => {
  const rows = [{ text: 'Das ist ja mal knorke', label: 'positive' }];
  const adapted = await train(rows, { base: model });
  assert.ok(adapted.predict('echt knorke').score > model.predict('echt knorke').score);
  assert.equal(adapted.predict('Çorba lezzetli değildi').label, 'negative');
});

describe('test splits', { skip }, () => {
  const recallOn = (set, split) =>
    meanPolarRecall(readSet(set, split), (text) => model.predict(text).score);

  test('opinions in English', (t) => assertShare(t, recallOn('opinions', 'en'), 0.86));

  const measured = foreign.filter((language) => language !== 'it');
  test('opinions in thirteen other languages', (t) => {
    const recalls = measured.map((language) => recallOn('opinions', language));
    t.diagnostic(measured.map((it, i) => `${it} ${(100 * recalls[i]).toFixed(1)}`).join(', '));
    assertShare(t, mean(recalls), 0.82);
    assert.ok(Math.min(...recalls) >= 0.77);
  });

  test('tweets and reviews that were written in the language', (t) => {
    const sets = ['xlmt-arabic', 'xlmt-french', 'xlmt-german', 'xlmt-italian', 'chinese-waimai'];
    const recalls = sets.map((set) => recallOn(set, 'test'));
    t.diagnostic(sets.map((it, i) => `${it} ${(100 * recalls[i]).toFixed(1)}`).join(', '));
    assertShare(t, mean(recalls), 0.75);
  });

  test('the English model is seldom sure and wrong in the other languages', async (t) => {
    const english = await loadEnglish();
    const rows = measured.flatMap((language) => readSet('opinions', language));
    const areSafe = rows
      .filter(({ label }) => label === 'positive' || label === 'negative')
      .map((row) =>
        [null, row.label].includes(english.predict(row.text, { threshold: 0.8 }).label),
      );
    assertShare(t, mean(areSafe), 0.99);
  });
});
