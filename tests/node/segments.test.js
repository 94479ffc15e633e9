import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { assertRefused, seeded, taggedRows, times, topicRows } from '../support/library.js';

const model = await train(topicRows(30));
const tagger = await train(taggedRows(48));

/** Each case is a text with ¦ wherever a segment should end. */
function assertCuts(cases) {
  const actual = cases.map((marked) =>
    model.segments(marked.replaceAll('¦', '')).map(({ text }) => text),
  );
  const wrong = actual.filter(
    (texts, i) =>
      texts.join('¦') !==
      cases[i]
        .split('¦')
        .map((piece) => piece.trim())
        .join('¦'),
  );
  assert.deepEqual(wrong, []);
}

test('a review with praise and blame gives a segment of each', async () => {
  const sentiment = await loadSentiment();
  const segments = sentiment.segments('The screen is gorgeous but the battery is terrible');
  assert.deepEqual(
    segments.map(({ start, end, label, score }) => [start, end, label, Math.sign(score)]),
    [
      [0, 22, 'positive', 1],
      [23, 50, 'negative', -1],
    ],
  );
});

test('sentences end in any script, with their quotes and emoji', () =>
  assertCuts([
    'It came.¦ Did it work?!¦ No!!! 😡😡¦ I sent it back :(',
    'great phone.¦ bad battery.¦ 2 stars',
    'I loved it.¦The box was torn!¦Why?',
    'He said "Stop."¦ "Why?" she asked.',
    'Well... maybe...¦ Who knows (I do not.)¦ Fine',
    'I said no.¦ it broke at 10.¦ Sad',
    'Hola.¦ ¿Qué tal?¦ ¡Bien!',
    '« Superbe ! »¦ Je reviendrai.',
    '很好吃。¦送得太慢了！¦还会买吗？¦ok',
    '「すごい。」¦また来ます。',
    '좋아요.¦또 살게요.',
    'खाना अच्छा था।¦ सेवा धीमी थी।',
    'هل وصل؟¦ نعم.¦ شكرا',
    'Τι έγινε;¦ Τίποτα.',
    'อาหารอร่อยมากจริงๆเลยค่ะ¦ พนักงานบริการช้ามาก',
  ]));

test('abbreviations, numbers and links end no sentence', () =>
  assertCuts([
    'Dr. Lee and Mrs. J. K. Smith paid $4.50 for v2.0.1, i.e. too much.¦ Sad',
    'See https://example.com/a.b?c=1!D, example.com/a?b=c or write to a.b@example.co.uk.¦ Thanks',
    'The U.S. Army uses ASP.NET, Node.js and java.io.File, e.g. Word vs. Excel.',
    'Order No. 5 came Jan. 3 at 5 p.m. with pens, ink etc. and a note.',
    'We came at 5 p.m.¦ The door was shut.¦ They sell pens, ink, etc.¦ Nobody came.',
    '1. Open it.¦ 2. Close it.',
    '1. Good price¦ 2. Bad service¦ 3) Fine food',
    '1. I give it 4.¦ Nice, at 1.¦ Not at 5.¦ Sad.',
    'Es kam am 3. Mai, z. B. mit ca. 5 Teilen bzw. Schrauben.',
    'La Sra. García vive en EE.UU. con el Dr. Ruiz.',
    'Это т. е. ул. Ленина, д. 5.',
    'A .22 rifle, if a != b, 3．5点',
  ]));

test('a line break ends a segment, unless the line was wrapped', () =>
  assertCuts([
    'light¦\nloud¦\r\n- cheap',
    'This line is long enough to have been wrapped by a mail\nprogram on its way.¦\n\nthe end',
  ]));

test('so does a <br>, which belongs to neither side', () => {
  const texts = model.segments('cheap<br /><br />ugly').map(({ text }) => text);
  assert.deepEqual(texts, ['cheap', 'ugly']);
});

test('a sentence is cut where it turns, in fifteen languages', () =>
  assertCuts([
    'Nice,¦ BUT slow',
    'The room was clean;¦ however, the bed was hard',
    'It is small,¦ yet loud¦ (but cheap)',
    'Although it is slow,¦ it works',
    'I like it¦ even though it is slow',
    'La comida es buena,¦ pero cara.¦ Es lento,¦ sin embargo funciona',
    'Le plat est bon¦ mais cher',
    'Das Essen war gut,¦ aber teuer',
    'Il cibo è buono¦ ma caro',
    'A comida é boa¦ mas cara,¦ porem volto',
    'Het eten was lekker¦ maar duur',
    'Еда вкусная,¦ но дорогая',
    'Yemek güzel¦ ama pahalı',
    'الطعام لذيذ¦ ولكنّه غال',
    'खाना अच्छा था¦ लेकिन महंगा था',
    'Makanannya enak¦ tapi mahal',
    '画面はきれいだけど¦バッテリーが弱い。¦安いですが、¦遅いです',
    '화면은 좋지만¦ 배터리는 별로예요.¦ 하지만 싸요',
    '味道不错，¦但是太贵了',
  ]));

test('a turning word that does not turn is left alone', () =>
  assertCuts([
    'But it works',
    'It was nice though.',
    'It has not come yet and I waited for a while',
    'Nothing but trouble, not only slow but also loud',
    'The food, however, was cold',
    'And although it rained we stayed',
    'Butter and a debut',
    'Eu quero mais café, é muito bom',
    'Je suis venu avec ma femme',
    'El hotel es mas caro y ella ama la playa',
    '他不但聪明而且努力',
    '私がやります。¦ですが、遅いです',
  ]));

test('segments hold all of any text in order, and the predictions of their own', () => {
  const random = seeded(5);
  const pieces = [
    ...[
      'guitar',
      'Soup',
      'but',
      'although',
      'Dr',
      '3',
      'é',
      '好',
      'けど',
      'だ',
      '지만',
      '😀',
      '‼',
      '\ud800',
    ],
    ...[' ', ' ', ' ', '\n', '\0', '.', '.', '!', ',', '"', '(', '。', '…', '&amp;', 'a@b.co', '™'],
  ];
  for (let round = 0; round < 2000; round++) {
    const text = times(random.below(14), () => random.pick(pieces)).join('');
    const each = round % 2 ? model : tagger;
    const options = round % 3 ? undefined : { threshold: 0.6 };
    let rest = '';
    let last = 0;
    for (const { text: own, start, end, ...prediction } of each.segments(text, options)) {
      assert.ok(last <= start && start < end, JSON.stringify(text));
      assert.equal(own, text.slice(start, end));
      assert.equal(own, own.trim());
      assert.deepEqual(prediction, each.predict(own, options));
      rest += text.slice(last, start);
      last = end;
    }
    assert.equal((rest + text.slice(last)).replaceAll('\0', '').trim(), '', JSON.stringify(text));
  }
});

// A rule that searched back or ahead from every token would take minutes on each of these.
test('long repetitive texts finish', () => {
  for (const piece of ['a. ', '! ', 'but ', '."', 'けど', '\n', 'x but ']) {
    assert.ok(model.segments(`so ${piece.repeat(50_000)}`).length >= 1);
  }
});

test('anything but a string is refused', async () => {
  await assertRefused(() => model.segments({ text: 'a' }), 'BAD_ARGUMENT', /a string/);
  await assertRefused(() => model.segments('', { threshold: 2 }), 'BAD_OPTION', /threshold/);
});
