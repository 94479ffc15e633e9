import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { load } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { loadSentiment as loadMultilingual } from 'textlogit/sentiment/multilingual';
import { multilingualFor } from 'textlogit/table';
import { parseJsonLines, workspace } from '../support/cli.js';
import { jsonLines } from '../support/tickets.js';

const [english, multilingual] = await Promise.all([loadSentiment(), loadMultilingual()]);
const plain = ['What a lovely day', 'The food was cold and the staff were rude'];
const foreign = [
  { text: 'La comida estaba fría y el camarero fue grosero', label: 'negative' },
  { text: '这家店的服务非常好', label: 'positive' },
];
const mixed = [...plain, ...foreign.map(({ text }) => text)];
const NOTICE = /multilingual sentiment model/;

test('predict takes the model that the texts call for, or the one that is named', (t) => {
  for (const [texts, flags, model, isTold] of [
    [plain, '', english, false],
    [mixed, '', multilingual, true],
    [mixed, '-m sentiment/en', english, false],
    [plain, '-m sentiment/multilingual', multilingual, false],
  ]) {
    const { stdout, stderr } = workspace(t).run(`predict --json ${flags}`, `${texts.join('\n')}\n`);
    assert.deepEqual(
      parseJsonLines(stdout).map(({ score }) => score),
      texts.map((text) => model.predict(text).score),
    );
    assert.equal(NOTICE.test(stderr), isTold);
  }
});

test('a stream is answered line by line, and may turn to another language', async (t) => {
  const child = workspace(t).start('predict --json');
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const notice = once(child.stderr, 'data');
  for (const [text, model] of [
    [plain[0], english],
    [foreign[0].text, multilingual],
    [plain[1], multilingual],
  ]) {
    child.stdin.write(`${text}\n`);
    assert.equal(JSON.parse((await answers.next()).value).score, model.predict(text).score);
  }
  assert.match(String(await notice), /multilingual sentiment model from line 2 on/);
});

test('test and --base choose in the same way', async (t) => {
  const cli = workspace(t, { 'a.jsonl': jsonLines(foreign) });
  const { stdout, stderr } = cli.run('test a.jsonl -m sentiment --json');
  assert.equal(JSON.parse(stdout).logLoss, multilingual.evaluate(foreign).logLoss);
  assert.match(stderr, NOTICE);
  assert.match(cli.run('train a.jsonl -o m --base sentiment --no-vectors').stderr, NOTICE);
  assert.equal((await load(cli.read('m'))).predict('это ужасно').label, 'negative');
});

test('English does not load the second model, and codes do not call for it', async () => {
  const never = () => assert.fail('loaded');
  assert.equal(await multilingualFor(plain, english, never), undefined);
  assert.equal(await multilingualFor([], english, never), undefined);
  assert.equal(await multilingualFor(['xqz-77 kkjw'], english, () => multilingual), undefined);
});

test('the choice reads only the ends of a long text', async () => {
  const reading = (model) => ({
    predict: (text) => (assert.ok(text.length <= 1000), model.predict(text)),
  });
  const wider = reading(multilingual);
  const choose = (text) => multilingualFor([text.repeat(1000)], reading(english), () => wider);
  assert.equal(await choose(`${plain[1]}. `), undefined);
  assert.equal(await choose(foreign[1].text), wider);
});
