import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadSentiment } from 'textlogit/sentiment/multilingual';
import {
  button,
  drawnRows,
  goTo,
  percent,
  runSnippet,
  settled,
  shows,
  sortBy,
  visit,
} from './site.js';

const SPANISH = [
  'Me han cobrado dos veces con la tarjeta y quiero que me devuelvan el dinero',
  'El paquete no ha llegado todavía y el mensajero no contesta',
  'No entiendo el importe de la factura de este mes, el pago es muy alto',
  'La entrega se ha retrasado y no sé dónde está mi envío',
];

const labels = async (page) => (await drawnRows(page)).map(([, , label]) => label);
const tables = (requests) =>
  requests.flatMap((url) => /assets\/([a-z]{2})-/.exec(url)?.[1] ?? []).sort();

async function paste(page, texts, method) {
  await page.getByLabel('Or paste texts').fill(texts.join('\n'));
  await button(page, 'Use these texts').click();
  await sortBy(page, method);
}

async function sortByNames(page, names, texts = SPANISH) {
  await paste(page, texts, 'Labels that I name');
  await page.getByLabel('Add labels').fill(names);
  await page.keyboard.press('Enter');
  await settled(page);
}

test('fetches the vectors of the texts’ language alone, says so, and lets the user name others', () =>
  visit('texts', async (page, { requests }) => {
    await sortByNames(page, 'pago, envío');
    await page.getByText('has word vectors for Spanish,').waitFor();
    await shows(() => labels(page), ['pago', 'envío', 'pago', 'envío']);
    assert.deepEqual(tables(requests), ['es']);
    await page.getByText('Choose them yourself').click();
    await page.getByLabel('French').check();
    await page.getByText('has word vectors for Spanish and French,').waitFor();
    assert.deepEqual(tables(requests), ['es', 'fr']);
  }));

test('names in the browser’s language sort texts in another', () =>
  visit('texts', async (page) => {
    await sortByNames(page, 'payments, shipping');
    await shows(() => labels(page), ['payments', 'shipping', 'payments', 'shipping']);
  }));

test('bare keywords, which show no language, are sorted by names in the browser’s', () =>
  visit('texts', async (page) => {
    await sortByNames(page, 'food, electronics', ['bananas', 'headphones', 'yoghurt', 'laptop']);
    await page.getByText('has word vectors for English,').waitFor();
    await shows(() => labels(page), ['food', 'electronics', 'food', 'electronics']);
  }));

test('vectors that cannot be fetched are named, and the model is trained without them', () =>
  visit('texts', async (page, { faults }) => {
    await page.context().route('**/assets/es-*', (route) => route.abort());
    await sortByNames(page, 'pago, envío');
    await page.getByText('vectors for Spanish could not be fetched').waitFor();
    await shows(async () => (await labels(page)).slice(2), ['pago', 'envío']);
    assert.ok(faults.splice(0).every((fault) => fault.includes('ERR_FAILED')));
  }));

test('sentiment turns multilingual when the text calls for it, and says so', () =>
  visit('try', async (page, { requests }) => {
    const multilingual = await loadSentiment();
    await button(page, 'Complaint').click();
    await page.getByRole('status').getByText('negative').waitFor();
    assert.ok(!requests.some((url) => url.includes('multilingual')));
    await page.getByLabel('Your text').fill(SPANISH[1]);
    await page.getByText('this is the multilingual sentiment model').waitFor();
    const { label, probability } = multilingual.predict(SPANISH[1]);
    const code = await page.locator('pre', { hasText: 'paquete' }).textContent();
    assert.equal(runSnippet(code), `${label} ${percent(probability)}`);

    await goTo(page, 'Sort your texts');
    const texts = ['Das Essen war wunderbar', 'الخدمة سيئة جدا', 'I love this place'];
    await paste(page, texts, 'Sentiment');
    await goTo(page, 'Sort');
    await page.getByRole('list', { name: 'Languages' }).getByText('multilingual').waitFor();
    await shows(() => labels(page), ['positive', 'negative', 'positive']);
  }));
