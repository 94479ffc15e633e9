// Teaches the page with a data set's own labels, starting from their names alone.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { launchChromium, serve } from '../../support/browser.js';
import { root, run } from '../../support/project.js';
import { median, share, shuffled } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { duration, percent, table } from '../support/table.js';

const TEXTS = 5000;
const ANSWERS = 60;

/** In the page: gives an answer, and waits until a model that knows of it has labelled every row. */
const timeAnswer = (label) =>
  new Promise((resolve) => {
    const [view, start] = [document.querySelector('.sorting'), performance.now()];
    new MutationObserver((_, observer) => {
      if (view.dataset.current !== 'true') return;
      observer.disconnect();
      resolve((performance.now() - start) / 1000);
    }).observe(view, { attributes: true });
    const menu = view.querySelector('.teach select');
    const choices = [...view.querySelectorAll(menu ? '.teach option' : '.answers bdi')];
    const choice = choices.find(({ textContent }) => textContent === label);
    if (!menu) return choice.click();
    choice.selected = true;
    menu.dispatchEvent(new Event('change'));
  });

async function teach(browser, origin, rows) {
  const truth = new Map(rows.map(({ text, label }) => [text.trim(), String(label)]));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(0);
  await page.goto(`${origin}/build/site/index.html#texts`);
  const buffer = Buffer.from(Papa.unparse(rows, { columns: ['text'] }));
  await page
    .getByLabel('Drop a file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('radio', { name: 'Labels that I name' }).check();
  await page.getByLabel('Add labels').fill([...new Set(truth.values())].join());
  await page.keyboard.press('Enter');
  await page.locator('[data-current=true]').waitFor();

  const session = await browser.newBrowserCDPSession();
  const processorSeconds = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo
      .filter(({ type }) => type === 'renderer')
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const [before, waits] = [await processorSeconds(), []];
  while (waits.length < ANSWERS) {
    const asked = await page.locator('.teach blockquote').textContent();
    waits.push(await page.evaluate(timeAnswer, truth.get(asked)));
  }
  const work = ((await processorSeconds()) - before) / ANSWERS;
  const estimate = await page.locator('.estimate:visible p').first().textContent();

  await page.getByRole('link', { name: 'Take away' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV' }).click();
  const { data } = Papa.parse(readFileSync(await (await download).path(), 'utf8'));
  await page.close();
  const guessed = data.filter((cells) => cells[3] === 'model' && truth.has(cells[0].trim()));
  const accuracy = share(guessed, ([text, label]) => truth.get(text.trim()) === label);
  return [duration(median(waits)), duration(work), estimate, `${percent(accuracy)}%`];
}

export async function report(chosen) {
  await run(root, ['npm', 'run', 'build:site']);
  const [browser, origin] = [await launchChromium(), await serve(root)];
  const columns = ['Set', 'Labels', 'Wait', 'Processor time', 'Estimate', 'Accuracy'];
  const row = table(`${ANSWERS} answers on ${TEXTS} texts`, columns);
  try {
    for (const name of chosen(['trec', 'tweeteval-sentiment', 'banking77', 'imdb'])) {
      const rows = shuffled(rowsOf(name, 'train')).slice(0, TEXTS);
      const labels = new Set(rows.map(({ label }) => label)).size;
      row(name, labels, ...(await teach(browser, origin, rows)));
    }
  } finally {
    await browser.close();
  }
}
