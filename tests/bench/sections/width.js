import { openAsBlob, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { guessColumns, openTable } from '../../../js/dist/table/index.js';
import { launchChromium, serve } from '../../support/browser.js';
import { root, run, temporaryFolder } from '../../support/project.js';
import { timed } from '../support/measure.js';
import { timePaths } from '../support/paths.js';
import { remixed } from '../support/remix.js';
import { rowsOf } from '../support/sets.js';
import { duration, table, whole } from '../support/table.js';

/** Each workload's name for --sets, its data set and its number of rows. */
const workloads = {
  tiny: ['tweeteval-sentiment', 20],
  tweets: ['tweeteval-sentiment', 100_000],
  documents: ['imdb', 5000],
  chinese: ['chinese-waimai', 5000],
  thai: ['wisesight-thai', 5000],
  arabic: ['xlmt-arabic', 1800],
  intents: ['clinc150', 15_000],
};

function rowsFor(workload) {
  const [name, count] = workloads[workload];
  return [...remixed(rowsOf(name, 'train'), count)];
}

function writeCsv(rows) {
  const path = join(temporaryFolder(), 'rows.csv');
  const lines = rows.map(({ text, label }) => `"${text.replaceAll('"', '""')}",${label}\n`);
  writeFileSync(path, `text,label\n${lines.join('')}`);
  return path;
}

async function inNode(rows) {
  const csv = writeCsv(rows);
  const command = async (...args) =>
    (await timed(() => run(root, [process.execPath, 'js/dist/cli/main.js', ...args]))).seconds;
  return {
    ...(await timePaths(rows)),
    'Open a file and guess its columns': (
      await timed(async () => guessColumns(await openTable(await openAsBlob(csv))))
    ).seconds,
    '`textlogit train`': await command('train', csv, '-o', `${csv}.model`),
    '`textlogit predict`': await command(
      'predict',
      csv,
      '--model',
      `${csv}.model`,
      '-o',
      `${csv}.out.csv`,
    ),
  };
}

/** The seconds from giving the demo a file until it shows every row's label. */
async function throughDemo(browser, origin, csv, method) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(0);
  await page.goto(`${origin}/build/site/index.html#texts`);
  const input = page.getByLabel('Drop a file here');
  await input.waitFor();
  const { seconds } = await timed(async () => {
    await input.setInputFiles(csv);
    await page.getByRole('radio', { name: method }).check();
    await page.getByRole('link', { name: 'See them sorted' }).click();
    await page.locator('[data-current=true]').waitFor();
  });
  await page.close();
  return seconds;
}

async function inChromium(browser, origin, rows) {
  const page = await browser.newPage();
  await page.goto(`${origin}/package.json`);
  const seconds = await page.evaluate(async (json) => {
    const { timePaths } = await import('/tests/bench/support/paths.js');
    return timePaths(JSON.parse(json));
  }, JSON.stringify(rows));
  await page.close();
  const csv = writeCsv(rows);
  return {
    ...seconds,
    'The demo: train on a file': await throughDemo(browser, origin, csv, 'A column of labels'),
    'The demo: label a file by sentiment': await throughDemo(browser, origin, csv, 'Sentiment'),
  };
}

async function compare(title, names, measure) {
  const columns = [];
  for (const name of names) columns.push(await measure(rowsFor(name)));
  const heads = names.map((name) => `${workloads[name][0]}, ${whole(workloads[name][1])} rows`);
  const row = table(title, ['Path', ...heads]);
  for (const path of Object.keys(columns[0]))
    row(path, ...columns.map((seconds) => duration(seconds[path])));
}

export async function report(chosen) {
  const names = chosen(Object.keys(workloads));
  if (names.length === 0) return;
  await compare('Every path, in Node', names, inNode);
  await run(root, ['npm', 'run', 'build:site']);
  const [browser, origin] = [await launchChromium(), await serve(root)];
  try {
    await compare(`Every path, in Chromium ${browser.version()}`, names, (rows) =>
      inChromium(browser, origin, rows),
    );
  } finally {
    await browser.close();
  }
}
