import { train } from '../../../js/dist/index.js';
import { languages, loadVectors } from '../../../js/dist/vectors.js';
import { readSet } from '../../support/data.js';
import { accuracySets } from './accuracy.js';
import { draws } from '../support/few-rows.js';
import { accuracy, mean, timed } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { percent, table, times } from '../support/table.js';

const written = {
  'xlmt-arabic': 'ar',
  'xlmt-french': 'fr',
  'xlmt-german': 'de',
  'xlmt-italian': 'it',
  'chinese-waimai': 'zh',
};

/** The mean accuracy over the draws of `count` rows a label. */
async function measure(rows, count, test, codes) {
  const vectors = await loadVectors(codes);
  const rights = [];
  for (const sample of draws(rows, count)) {
    const model = await train(sample, { vectors });
    rights.push(accuracy(test, (text) => model.predict(text).label));
    model.dispose();
  }
  return mean(rights);
}

/** The first third of each topic to draw from, and the last half to test on. The sets are
 * translations of each other in one order, so no test sentence is trained on in any language. */
function topicsIn(language) {
  const rows = readSet('opinions', language).map(({ text, topic }) => ({ text, label: topic }));
  const topics = [...new Set(rows.map((row) => row.label))].map((topic) =>
    rows.filter((row) => row.label === topic),
  );
  return [
    topics.flatMap((own) => own.slice(0, own.length / 3)),
    topics.flatMap((own) => own.slice(own.length / 2)),
  ];
}

async function reportTopics() {
  const row = table('Topics of `opinions`', [
    'Language',
    '10 rows a label, without vectors',
    'With them',
    'From 50 English rows a label',
  ]);
  const [english] = topicsIn('en');
  const results = [];
  // The set has no Italian.
  for (const language of languages.filter((code) => code !== 'en' && code !== 'it')) {
    const [rows, test] = topicsIn(language);
    results.push([
      await measure(rows, 10, test, []),
      await measure(rows, 10, test, [language]),
      await measure(english, 50, test, ['en', language]),
    ]);
    row(language, ...results.at(-1).map(percent));
  }
  row('**mean**', ...results[0].map((_, i) => percent(mean(results.map((r) => r[i])))));
}

async function reportWritten(chosen) {
  const row = table('Text written in the language', [
    'Set',
    '10 rows a label, without vectors',
    'With them',
    '50, without',
    'With them',
  ]);
  for (const name of chosen(Object.keys(written))) {
    const [rows, test] = [rowsOf(name, 'train'), rowsOf(name, 'test')];
    const figures = [];
    for (const count of [10, 50]) {
      for (const codes of [[], [written[name]]])
        figures.push(await measure(rows, count, test, codes));
    }
    row(name, ...figures.map(percent));
  }
}

async function reportWhole(chosen) {
  const row = table('Whole training sets, with the vectors of their language', [
    'Set',
    'Without vectors',
    'With them',
    'Training, against without',
  ]);
  const results = [];
  for (const name of chosen(accuracySets)) {
    const [rows, test] = [rowsOf(name, 'train'), rowsOf(name, 'test')];
    const runs = [];
    // Thai has no table, and shows what the wrong one costs.
    for (const vectors of [[], await loadVectors([written[name] ?? 'en'])]) {
      const { result: model, seconds } = await timed(() => train(rows, { vectors }));
      runs.push({ right: accuracy(test, (text) => model.predict(text).label), seconds });
      model.dispose();
    }
    results.push(runs.map(({ right }) => right));
    row(name, ...results.at(-1).map(percent), times(runs[1].seconds / runs[0].seconds));
  }
  if (results.length === 0) return;
  row('**mean**', ...[0, 1].map((i) => percent(mean(results.map((r) => r[i])))), '');
}

export async function report(chosen) {
  await reportTopics();
  await reportWritten(chosen);
  await reportWhole(chosen);
}
