import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromWeights, train } from 'textlogit';
import { assertExplained, topics } from '../support/library.js';
import { kinds } from '../support/models.js';
import { examples } from '../support/tickets.js';

const model = await train(examples);
const piecesOf = (text) => model.explain(text).parts.map((part) => part.text);

for (const { name, model, rows } of kinds) {
  test(`${name}: explanations give the model's own probabilities`, () => {
    for (const row of rows.slice(0, 8)) {
      assertExplained(model, row);
      assert.equal(model.explain(row).label, model.rank(row)[0].label);
    }
  });

  test(`${name}: the top features speak for their label, strongest first`, () => {
    for (const [place, label] of model.labels.entries()) {
      const top = model.topFeatures(label, 3);
      const isOwn = ({ text }) =>
        [...topics[label], `near ${label}`].some((word) => word.startsWith(text)) ||
        (name === 'vectors' && text % 3 === place);
      assert.ok(isOwn(top[0]), JSON.stringify(top));
      assert.ok(top.length <= 3 && top.every(({ weight }) => weight > 0));
      assert.deepEqual(
        top,
        top.toSorted((a, b) => b.weight - a.weight),
      );
    }
  });
}

test("parts are slices of the user's own string", () => {
  assert.deepEqual(piecesOf('👩‍🚀 👍🏽 🇧🇷'), ['👩‍🚀', '👍🏽', '🇧🇷']);
  assert.deepEqual(piecesOf('the parcel came😡😡'), ['the', 'parcel', 'came', '😡', '😡']);
  for (const words of [
    ['crème', 'brûlée'],
    ['cre\u0300me', 'bru\u0302le\u0301e'],
    ['𝐁𝐨𝐥𝐝', 'ﬁne', 'İstanbul', 'STRAẞE', '&amp;', 'SOOOO', '‼', 'don’t', '❤️'],
  ]) {
    assert.deepEqual(piecesOf(words.join(' ')), words);
  }
  assert.deepEqual(piecesOf(''), []);
});

test('the telling word has the largest share', () => {
  const { label, parts } = model.explain('🎉 so today it CRASHES');
  const { text, start, end } = parts.toSorted((a, b) => b.weight - a.weight)[0];
  assert.deepEqual([label, text, start, end], ['bug', 'CRASHES', 15, 22]);
});

test("a feature's share is its value times its weight, for or against", async () => {
  const given = await fromWeights({ labels: ['no', 'yes'], bias: 1, features: { a: 2, b: -3 } });
  const sharesFor = (label) => {
    const { bias, logit, parts } = given.explain({ features: { b: 0.5, a: 4 } }, label);
    return [bias, logit, ...parts.map(({ text, weight }) => [text, weight])];
  };
  assert.deepEqual(sharesFor('yes'), [1, 7.5, ['b', -1.5], ['a', 8]]);
  assert.deepEqual(sharesFor('no'), [-1, -7.5, ['b', 1.5], ['a', -8]]);
});

test('top features are composed words and phrases, 10 by default', async () => {
  const menu = await train([
    { text: 'Crème 좋아요'.normalize('NFD'), label: 'a' },
    { text: 'toast', label: 'b' },
  ]);
  const texts = menu.topFeatures('a').map(({ text }) => text);
  assert.deepEqual(texts.sort(), ['crème', 'crème 좋아요', '좋아요']);
  assert.equal(model.topFeatures('bug').length, 10);
  assert.deepEqual(model.topFeatures('bug', 0), []);
});
