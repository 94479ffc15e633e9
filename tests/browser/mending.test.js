// Answers and figures stay with the rows, the column and the model that they belong to.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import {
  button,
  choose,
  csv,
  downloadFrom,
  downloadRows,
  figure,
  giveFile,
  goTo,
  settled,
  sortBy,
  sortFile,
  topicRows,
  visit,
} from './site.js';

async function answer(page, place, label) {
  await choose(page, `Label of row ${place}`, label);
  await settled(page);
}

async function onTexts(page, change) {
  await goTo(page, 'Texts');
  await change();
  await goTo(page, 'Sort');
  await settled(page);
}

const placesBy = async (page, labeller) =>
  (await downloadRows(page)).flatMap((row, i) => (row.at(-1) === labeller ? i + 1 : []));

test('a row that is answered keeps its group', () =>
  visit('texts', async (page) => {
    // Only a customer's name tells the label, so a row is right only beside another of theirs.
    const rows = ['zorblax', 'quimby', 'zorblax', 'quimby'].map((name, i) => [
      `${name} w${i} v${i} u${i}`,
      ['one', 'two'][i] ?? '',
      name,
    ]);
    await sortFile(page, 'rows.csv', csv(rows, ['text', 'label', 'who']), 'A column of labels');
    await onTexts(page, async () => {
      await page.getByText('Other columns').click();
      await choose(page, 'Use “who” as', 'Group: its rows are tested together');
    });
    for (const [place, ...labels] of [
      [4, 'two', 'one'],
      [5, 'one', 'two'],
    ]) {
      for (const label of labels) await answer(page, place, label);
    }
    await goTo(page, 'Check');
    assert.equal(await figure(page, 'Accuracy'), '0.0%');
  }));

test('each column of labels keeps its own answers', () =>
  visit('texts', async (page) => {
    const rows = topicRows(20, 2).map((row, i) => [...row, i < 10 ? 'high' : 'low']);
    await sortFile(page, 'rows.csv', csv(rows, ['text', 'label', 'rank']), 'A column of labels');
    await answer(page, 2, 'topic 1');
    await onTexts(page, () => choose(page, 'Label column', 'rank'));
    assert.deepEqual(await placesBy(page, 'user'), []);
    await onTexts(page, () => choose(page, 'Label column', 'label'));
    assert.deepEqual(await placesBy(page, 'user'), [2]);
  }));

test('answers on copies of one text outlast a newer version, each of them', () =>
  visit('texts', async (page) => {
    const rows = [...Array(3).fill(['the same', 'topic 0']), ...topicRows(10, 2)];
    await sortFile(page, 'rows.csv', csv(rows), 'A column of labels');
    for (const place of [2, 3, 4]) await answer(page, place, 'topic 1');
    const newer = csv([...rows.slice(3), ...rows.slice(0, 3), ['a new row', 'topic 0']]);
    await onTexts(page, async () => {
      await giveFile(page, 'rows.csv', newer, 'a newer version');
      await page.getByText('The file has 14 rows').waitFor();
    });
    assert.deepEqual(await placesBy(page, 'user'), [12, 13, 14]);
  }));

test('blank cells among several labels can be left to the model, whose labels are then known', () =>
  visit('texts', async (page) => {
    const rows = topicRows(30, 2).map(([text, label], i) => [text, i < 27 ? `${label}|all` : '']);
    await sortFile(page, 'rows.csv', csv(rows, ['text', 'tags']), 'A column of labels');
    await onTexts(page, () => choose(page, 'Labels in a cell', 'Several, split at |'));
    assert.deepEqual(await placesBy(page, 'model'), []);
    await onTexts(page, () => choose(page, 'A blank cell', 'Is yet to be labelled'));
    assert.deepEqual(await placesBy(page, 'model'), [29, 30, 31]);

    const { bytes } = await downloadFrom(page, 'Download CSV');
    await button(page, 'Other texts').click();
    await giveFile(page, 'again.csv', bytes);
    await sortBy(page, 'A column of labels');
    await onTexts(page, () => choose(page, 'Label column', 'label'));
    await goTo(page, 'Check');
    await page.getByText('A model gave the labels of 3 rows').filter({ visible: true }).waitFor();
  }));

test('spot checks do not measure another model, or other texts', () =>
  visit('texts', async (page) => {
    const rows = topicRows(40, 2);
    const giveModel = async (count) => {
      const model = await train(rows.slice(0, count).map(([text, label]) => ({ text, label })));
      await onTexts(page, () =>
        giveFile(page, `${count}.model`, model.save(), 'a model file').then(() =>
          page.getByText(`${count}.model`).first().waitFor(),
        ),
      );
    };
    const left = (count) =>
      page.getByText(`after ${count} more of them`).filter({ visible: true }).waitFor();
    const spotCheck = async () => {
      await page.getByText('Spot check: drawn').waitFor();
      await page.locator('.teach').getByRole('button', { name: 'topic 0' }).click();
      await left(4);
    };
    await giveFile(page, 'rows.csv', csv(rows));
    await sortBy(page, 'A saved model');
    await giveModel(10);
    await button(page, 'Teach it').click();
    await page.getByLabel('Ask only spot checks').check();
    await spotCheck();
    await giveModel(20);
    await left(5);
    await spotCheck();
    await onTexts(page, () =>
      giveFile(page, 'rows.csv', csv(topicRows(60, 2).slice(40)), 'a newer version'),
    );
    await left(5);
  }));
