// The word vectors of all languages, in one space.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import { detectLanguages, languages, loadVectors } from 'textlogit/vectors';
import english from 'textlogit/vectors/en';
import { readSet, skip } from '../support/data.js';
import { assertRefused } from '../support/library.js';

const rows = [
  { text: 'the room in the hotel was clean', label: 'lodging' },
  { text: 'we ate pizza and soup for dinner', label: 'food' },
  { text: 'the battery of my phone is weak', label: 'electronics' },
];

/** About each label in turn, with endings, clitics, vowel marks, compounds and no spaces. */
const texts = {
  es: ['reservamos dos habitaciones', 'el queso estaba delicioso', 'la pantalla del portátil'],
  fr: ["l'auberge et ses chambres", 'le fromage était délicieux', "l'écran de l'ordinateur"],
  de: ['zwei Hotelzimmerschlüssel', 'Käse und eine Gemüsesuppe', 'der Computerbildschirm'],
  it: ["le camere dell'albergo", 'il formaggio era delizioso', 'lo schermo del portatile'],
  pt: ['reservamos dois quartos', 'o queijo estava delicioso', 'a tela do computador'],
  nl: ['twee hotelkamers geboekt', 'de kaas was heerlijk', 'het computerscherm'],
  ru: ['недоволен гостиницами', 'сыр был очень вкусный', 'проблемы с компьютерами'],
  tr: ['otellerimizdeki odalar', 'peynirler çok lezzetliydi', 'bilgisayarlarımızdan biri'],
  ar: ['وبالفُنْدُقِ غرف كثيرة', 'الجبن لذيذ', 'شاشة الكمبيوتر'],
  hi: ['होटल के कमरे', 'खाना स्वादिष्ट था', 'कंप्यूटर की स्क्रीन'],
  id: ['kamar hotelnya luas', 'makanannya sangat lezat', 'layar komputernya'],
  ja: ['このホテルはとてもひろい', 'チーズがおいしかったです', 'パソコンの画面'],
  ko: ['호텔에서는 방이 넓어요', '치즈가 맛있었어요', '컴퓨터의 화면이'],
  zh: ['这家酒店的房间很大', '奶酪很好吃', '电脑的屏幕'],
};

test('there is a text here for every table', () => {
  assert.deepEqual([...languages], ['en', ...Object.keys(texts)].sort());
});

for (const [language, own] of Object.entries(texts)) {
  test(`English rows answer in ${language}`, async () => {
    const model = await train(rows, { vectors: await loadVectors(['en', language]) });
    assert.deepEqual(
      own.map((text) => model.predict(text).label),
      rows.map((row) => row.label),
    );
  });
}

for (const [language, own] of Object.entries(texts)) {
  test(`English names alone answer in ${language}, with no English table`, async () => {
    const labels = ['hotel', 'food', 'computer'];
    const names = labels.map((label) => ({ text: label, label }));
    const model = await train(names, { vectors: await loadVectors([language]) });
    assert.deepEqual(
      own.map((text) => model.predict(text).label),
      labels,
    );
  });
}

test('rows of mixed languages teach tone, for text with accents or without', async () => {
  const mixed = [
    { text: 'me encanta, es maravilloso', label: 1 },
    { text: 'das war schrecklich', label: 0 },
  ];
  const vectors = await loadVectors(['es', 'de', 'fr', 'en']);
  const model = await train(mixed, { vectors });
  const labels = ['génial', 'genial', 'great', 'pésimo', 'pesimo', 'awful'].map(
    (text) => model.predict(text).label,
  );
  assert.deepEqual(labels, [1, 1, 1, 0, 0, 0]);
  assert.deepEqual((await train(mixed, { vectors: vectors.toReversed() })).save(), model.save());
});

test('every table knows the tone of emoji', async () => {
  const names = ['negative', 'positive'].map((label) => ({ text: label, label }));
  for (const code of languages) {
    const model = await train(names, { vectors: await loadVectors([code]) });
    const labels = ['💔', '👎', '🥳', '💙'].map((text) => model.predict(text).label);
    assert.deepEqual(labels, ['negative', 'negative', 'positive', 'positive'], code);
  }
});

test('loadVectors gives the handles of the modules, and refuses other languages', async () => {
  assert.equal((await loadVectors(['en']))[0], english);
  for (const codes of [['sv'], ['constructor'], 'en']) {
    await assertRefused(() => loadVectors(codes), 'BAD_ARGUMENT');
  }
});

test('detectLanguages finds none in other languages, or without words', async () => {
  for (const other of [
    [
      'Jag har blivit debiterad två gånger för min beställning',
      'Appen kraschar när jag öppnar den',
    ],
    ['Nie mogę zalogować się na swoje konto', 'Aplikacja zawiesza się przy starcie'],
    ['Tôi không thể đăng nhập vào tài khoản của mình'],
    ['12 34', '', '🙂'],
    [],
  ]) {
    assert.deepEqual(detectLanguages(other), [], other[0]);
  }
  assert.deepEqual(detectLanguages(rows.map((row) => row.text)), ['en']);
  await assertRefused(() => detectLanguages('hello'), 'BAD_ARGUMENT');
});

test('detectLanguages tells the languages of real rows, alone and mixed', { skip }, () => {
  const textsOf = (name, split) => readSet(name, split).map((row) => row.text);
  for (const [name, expected] of Object.entries({
    banking77: ['en'],
    cooking: ['en'],
    'finance-tweets': ['en'],
    'sms-spam': ['en'],
    'xlmt-arabic': ['ar'],
    'xlmt-french': ['fr'],
    'xlmt-german': ['de'],
    'xlmt-italian': ['it'],
    'chinese-waimai': ['zh'],
    'wisesight-thai': [],
  })) {
    assert.deepEqual(detectLanguages(textsOf(name, 'train')), expected, name);
  }
  for (const language of languages.filter((code) => code !== 'it')) {
    assert.deepEqual(detectLanguages(textsOf('opinions', language)), [language]);
  }
  const mixed = [...textsOf('xlmt-french', 'train'), ...textsOf('xlmt-german', 'dev')];
  assert.deepEqual(detectLanguages(mixed), ['fr', 'de']);
});

test('a training is the same whatever was trained before it', async () => {
  const choices = [['en'], ['en', 'es'], [], ['es'], ['en', 'es'], ['en'], ['en'], []];
  const files = new Map();
  for (const codes of choices) {
    const file = (await train(rows, { vectors: await loadVectors(codes) })).save();
    assert.deepEqual(file, files.get(String(codes)) ?? file);
    files.set(String(codes), file);
  }
  assert.notDeepEqual(files.get('en'), files.get('es'));
});

test('a table knows no word of another script', async () => {
  for (const code of ['zh', 'ja', 'ko']) {
    const model = await train(rows, { vectors: await loadVectors([code]) });
    for (const text of ['لم يصل الطرد', 'δέμα δεν ήρθε', 'посылка пропала']) {
      assert.equal(model.predict(text).coverage, 0, `${code}: ${text}`);
    }
  }
});
