// How text is read, as it shows in a model.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { train } from 'textlogit';
import { readSet, skip } from '../support/data.js';
import { assertAtLeast, assertExplained, seeded, times, topicRows } from '../support/library.js';

const rowsOf = (texts) =>
  Object.entries(texts).flatMap(([label, own]) => own.map((text) => ({ text, label })));

/** The words that a model learns from one text, with a space between. */
async function wordsOf(text, options) {
  const rows = rowsOf({ a: [text], b: ['zz'] });
  const model = await train(rows, { wordNgrams: [1, 1], charNgrams: false, ...options });
  const words = Object.keys(model.weights().wordNgrams).filter((word) => word !== 'zz');
  return new Set(words.map((word) => word.normalize()));
}

async function assertRead(text, options, expected) {
  assert.deepEqual(await wordsOf(text, options), new Set(expected.split(' ')), text);
}

describe('scopes', () => {
  test('a negation ends with its clause, though the stop words hold its end', async () => {
    const options = { negation: true, stopWords: true };
    for (const end of ['.', ',', '!', ' but', '; the']) {
      await assertRead(`not bad${end} great phone`, options, 'not NOT_bad great phone');
    }
    const tweet = { ...options, tokenizer: 'tweet', stem: true };
    await assertRead('not bad. great phones', tweet, 'not NOT_bad great phone');
    const contrast = { contrast: true, stopWords: true };
    await assertRead('fine. slow but cheap', contrast, 'fine slow_BUT but cheap');
  });

  test('clauses end in any script', async () => {
    for (const end of '，、،؟।—') {
      assert.ok((await wordsOf(`not bad${end} great`, { negation: true })).has('great'), end);
    }
  });

  test('a phrase opens a scope, and its last word alone does not', async () => {
    const negation = ['no way'];
    await assertRead('no way good', { negation }, 'no way NOT_good');
    await assertRead('this way good', { negation }, 'this way good');
    await assertRead('no good', { negation }, 'no good');
    await assertRead('no way good', { negation: ['no', 'no way'] }, 'no way NOT_good');
    const options = { contrast: ['on the other hand'], stopWords: true };
    await assertRead('slow on the other hand cheap', options, 'slow_BUT hand cheap');
    await assertRead('slow hand cheap', options, 'slow hand cheap');
    await assertRead('慢但是好', { contrast: ['但是'] }, '慢_BUT 但 是 好');
    await assertRead('这是好', { contrast: ['但是'] }, '这 是 好');
  });

  test('a negator that follows reaches three tokens back, within its clause', async () => {
    const options = { postNegation: ['değil'], negation: ['not'] };
    await assertRead('a b c d değil e', options, 'a NOT_b NOT_c NOT_d değil degil e');
    await assertRead('a, b degil', options, 'a , NOT_b degil');
    await assertRead('a not b degil', options, 'a not NOT_b NOT_degil');
  });

  test('a negator on both lists reaches back only from the end of a clause', async () => {
    const options = { negation: ['nicht'], postNegation: ['nicht'] };
    await assertRead('ist nicht gut', options, 'ist nicht NOT_gut');
    await assertRead('schmeckt nicht', options, 'NOT_schmeckt nicht');
    await assertRead('schmeckt nicht, gut', options, 'NOT_schmeckt nicht , gut');
  });

  test('a wish takes in its clause, with any negator', async () => {
    const options = { wishes: ['if only'], negation: true };
    await assertRead('if only not slow. fine', options, 'if only WISH_not WISH_slow . fine');
    await assertRead('if slow', options, 'if slow');
  });

  test("a scope's end stops a negation, and opens none", async () => {
    const options = { negation: true, scopeEnds: ['and', 'not only'] };
    await assertRead('not slow and cheap', options, 'not NOT_slow and cheap');
    await assertRead('not only cheap', options, 'not only cheap');
  });

  test('a cue may have a gap of up to six tokens in one clause', async () => {
    const options = { negation: true, scopeEnds: ['cannot … enough'], wishes: ['would … if'] };
    await assertRead('cannot a b c d e f enough', options, 'cannot a b c d e f enough');
    await assertRead('cannot a a a a b b b enough', options, 'cannot NOT_a b enough');
    await assertRead('cannot a, enough', options, 'cannot NOT_a , enough');
    await assertRead('would do if', options, 'would WISH_do WISH_if');
    await assertRead('would do', options, 'would do');
  });

  test('a cue matches without its accents, but gains none', async () => {
    await assertRead('nao presta', { negation: ['não'] }, 'nao NOT_presta');
    await assertRead('quiero más', { contrast: ['mas'] }, 'quiero más mas');
  });

  test('a tab before a skin tone is not a negated word', async () => {
    const model = await train(rowsOf({ a: ['\t🏽'], b: ['zz'] }), { tokenizer: 'tweet' });
    assert.ok('\t🏽' in model.weights().wordNgrams);
    assert.equal(model.predict('\t🏽').coverage, 1);
  });
});

describe('signs and letter case', () => {
  test('a sign is a token of its own', async () => {
    for (const sign of '™℠®ℹ№℃㎏½²①Ⓜ') await assertRead(`Perfect${sign}`, {}, `perfect ${sign}`);
    await assertRead('ℹ️ info', {}, 'ℹ info');
  });

  test('stop words match their capitals', async () => {
    const stopWords = ['için', 'bir', 'ışık', 'είναι', 'straße'];
    await assertRead('İÇİN BİR IŞIK ΕΙΝΑΙ STRASSE kal', { stopWords }, 'kal');
    await assertRead('İÇİN BİR kal', { stopWords, tokenizer: 'tweet' }, 'kal');
  });
});

describe('accents', () => {
  test('a word is known without them, and with them', async () => {
    for (const [written, typed] of [
      ['sí', 'si'],
      ['kırık', 'kirik'],
      ['được', 'duoc'],
      ['καλά', 'καλα'],
      ['всё', 'все'],
      ['مُمْتَاز', 'ممتاز'],
    ]) {
      for (const [seen, asked] of [
        [written, typed],
        [typed, written],
      ]) {
        const model = await train(rowsOf({ yes: [seen, 'claro'], no: ['no', 'nunca'] }));
        const { label, probability, coverage } = model.predict(asked);
        assert.deepEqual([label, coverage], ['yes', 1], asked);
        assertAtLeast(probability, model.predict(seen).probability - 0.05);
        assertExplained(model, `${written} ${typed} ${written}`);
      }
    }
  });

  test('words that differ by them alone can be told apart', async () => {
    for (const [a, b] of ['año ano', 'má mà', 'sık sik', 'عِلم عَلَم'].map((s) => s.split(' '))) {
      for (const options of [{}, { charNgrams: false }, { naiveBayes: true }]) {
        const model = await train(rowsOf({ a: [a], b: [b] }), options);
        assert.deepEqual([model.predict(a).label, model.predict(b).label], ['a', 'b'], a);
      }
    }
  });

  test('the top features are spelt as the rows spell them', async () => {
    const model = await train(rowsOf({ a: ['feliz año', 'otro año'], b: ['mal día', 'no'] }));
    const texts = model.topFeatures('a').map(({ text }) => text);
    assert.deepEqual(texts.toSorted(), ['año', 'feliz', 'feliz año', 'otro', 'otro año']);
  });

  test('a lexicon matches without them, unless that is an entry too', async () => {
    const lexicons = { mood: { fácil: 1, tốt: 1, tot: -1, mal: -1 } };
    const options = { lexicons, wordNgrams: false, charNgrams: false };
    const model = await train(rowsOf({ good: ['fácil'], bad: ['mal'] }), options);
    const labels = ['facil', 'tốt', 'tot'].map((text) => model.predict(text).label);
    assert.deepEqual(labels, ['good', 'good', 'bad']);
  });

  test('real text loses under a point without them', { skip }, async () => {
    const strip = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');
    let lost = 0;
    for (const name of ['xlmt-french', 'xlmt-german', 'xlmt-arabic']) {
      const model = await train(readSet(name, 'train').map(({ text, label }) => ({ text, label })));
      const rows = readSet(name, 'dev').map(({ text, label }) => ({ text, label }));
      const typed = rows.map(({ text, label }) => ({ text: strip(text), label }));
      lost += (model.evaluate(rows).accuracy - model.evaluate(typed).accuracy) / 3;
    }
    assert.ok(lost < 0.01, `${lost}`);
  });
});

describe('numbers and data', () => {
  const random = seeded(2);
  const draw = (length, from = '0123456789') => times(length, () => random.pick(from)).join('');

  test('an unseen number is like the others of its shape', async () => {
    const makers = {
      order: () => draw(5),
      phone: () => draw(10),
      price: () => `${draw(2)}.${draw(2)}`,
      flight: () => draw(2, 'ABCDEFGH') + draw(4),
      arabic: () => draw(7, '٠١٢٣٤٥٦٧٨٩'),
    };
    const make = (count) =>
      Object.entries(makers).flatMap(([label, next]) =>
        times(count, () => ({ text: next(), label })),
      );
    const model = await train([...make(5), ...topicRows(9)]);
    assertAtLeast(model.evaluate(make(40)).accuracy, 0.98);
  });

  test('an overlong token costs no more than a long word', async () => {
    const rows = topicRows(300);
    const sizeWith = async (text) =>
      (await train([...rows, { text, label: 'food' }])).save().length;
    const base64 = Buffer.from(times(150_000, () => random.below(256))).toString('base64');
    const usual = await sizeWith('soup');
    for (const [text, most] of [
      [draw(200_000, '0123456789abcdef'), 200],
      [`data:image/png;base64,${base64}`, 1000],
      [base64.replace(/.{76}/g, '$&\r\n'), 1000],
      [draw(200_000, 'abcdefghijklmnopqrstuvwxyz'), 5000],
      [draw(200_000, 'абвгдежзиклмнопрстуфхцчшщ'), 5000],
      [draw(200_000, 'กขคงจฉชซญดตถทนบปผฝพฟม'), 15_000],
    ]) {
      const growth = (await sizeWith(text)) - usual;
      assert.ok(growth < most, `${text.slice(0, 30)} adds ${growth} bytes`);
    }
  });
});
