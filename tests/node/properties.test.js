// What must hold for any text, checked on seeded random ones.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { train } from 'textlogit';
import {
  assertClose,
  assertExplained,
  assertRoundTrip,
  probabilitiesOf,
  seeded,
  sum,
  times,
} from '../support/library.js';

const pieces = [
  ...'good Bad not but running RT café İ ß ǆ ﬁ ½ ‼ Å ệ 한글 が 好 อร่อย مرحبا й 𝐀 12 3.5'.split(' '),
  ...":-) <3 ... ! , ’ ' @ann #tag $GE http://a.io/b a@b.co &amp; &#x1F600; &#0; <br>".split(' '),
  ...[
    '👩‍🚀',
    '👍🏽',
    '🇧',
    '❤️',
    '\u200d',
    '\u0301',
    '\u0323',
    '\ufeff',
    '\ud83d',
    '\ude21',
    '\0',
    '\n',
  ],
  ...times(20, () => ' '),
];

function randomText(random) {
  const anyCharacter = () => String.fromCodePoint(random.below(random.pick([0x3000, 0x20000])));
  return times(random.below(16), () =>
    random() < 0.1 ? anyCharacter() : random.pick(pieces),
  ).join('');
}

const lexicons = { mood: { good: 1, bad: -2, 'not good': -1, '👍': 1 } };
const settings = [
  {},
  { negation: true, contrast: true, lexicons, wordNgrams: [1, 4], charNgrams: [1, 3] },
  { stem: true, stopWords: true, lexicons, foldLexicons: true },
  { naiveBayes: true },
  { tokenizer: 'tweet', l1Ratio: 0.5, C: 30 },
  { preset: 'classic' },
];

for (const [i, options] of settings.entries()) {
  const random = seeded(i + 1);
  const model = await train(
    times(80, () => ({ text: randomText(random), label: random.below(2 + i) })),
    options,
  );
  const texts = times(300, () => randomText(random));

  describe(JSON.stringify(options), () => {
    test('a saved model gives identical scores', () => assertRoundTrip(model, texts));

    test('a batch equals single predictions', () => {
      for (const batch of [texts, texts.filter((text) => !text.includes('\0'))]) {
        assert.deepEqual(
          model.predictBatch(batch),
          batch.map((text) => model.predict(text)),
        );
      }
    });

    test('probabilities and coverage are shares, and probabilities sum to 1', () => {
      for (const text of texts) {
        const probabilities = probabilitiesOf(model, text);
        assert.ok([...probabilities, model.predict(text).coverage].every((p) => p >= 0 && p <= 1));
        assertClose(sum(probabilities), 1, 1e-12);
      }
    });

    test('explanations add up', () => {
      for (const text of texts) assertExplained(model, text);
    });

    test('offsets lie inside the text, in order, and split no character', () => {
      for (const text of texts) {
        let previous = 0;
        for (const { text: slice, start, end } of model.explain(text).parts) {
          assert.ok(previous <= start && start < end && end <= text.length, JSON.stringify(text));
          assert.equal(slice, text.slice(start, end));
          assert.ok(slice.isWellFormed() || !text.isWellFormed(), JSON.stringify(text));
          previous = end;
        }
      }
    });

    // The tweet tokenizer does not normalise, since NLTK's does not.
    if (options.tokenizer || options.preset) return;
    test('NFC equals NFD', () => {
      for (const text of texts) {
        const [composed, decomposed] = ['NFC', 'NFD'].map((form) =>
          model.rank(text.normalize(form)),
        );
        assert.deepEqual(composed, decomposed, JSON.stringify(text));
      }
    });
  });
}
