import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { loadClassic } from '../../../js/dist/classic.js';
import { hasPythonModule, runPython } from '../peers/python.js';
import { oneByOne, rates } from '../support/measure.js';
import { rowsOf, textsOf } from '../support/sets.js';
import { table, times, whole } from '../support/table.js';

export async function report() {
  const classic = await loadClassic();
  const texts = textsOf([
    ...rowsOf('twitter-samples', 'train'),
    ...rowsOf('twitter-samples', 'test'),
  ]);
  const pass = oneByOne(texts, (text) => classic.processTweet(text));
  const [rate] = await rates(texts.length, [pass]);
  const row = table('`processTweet`', [
    'Program',
    'Tweets a second',
    'Speed-up',
    'Tweets with the same stems',
  ]);
  row('textlogit', whole(rate), '', '');
  if (!hasPythonModule('nltk')) {
    console.log('\nNLTK is left out: set PYTHON to an interpreter that has it.');
    return;
  }
  const stopList = new URL('../../reference/stopwords-english.txt', import.meta.url);
  const stopWords = readFileSync(stopList, 'utf8').trim().split(/\s+/);
  const nltk = runPython('nltk_tweets.py', { texts, stopWords });
  const same = pass().filter((stems, i) => isDeepStrictEqual(stems, nltk.stems[i])).length;
  const nltkRate = texts.length / nltk.seconds;
  row('NLTK', whole(nltkRate), times(rate / nltkRate), `${whole(same)} of ${whole(texts.length)}`);
}
