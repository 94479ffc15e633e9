// Records trained.tsv anew, after a change to training. The files of a format are written only if
// their folder is missing: once released, they never change.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { fromWeights, load, train } from 'textlogit';
import vectors from 'textlogit/vectors/en';
import { goldenUrl, scoresOf, tickets } from './cases.js';

const TEXTS = [
  '',
  'I was charged twice, twice! Refund my credit card',
  'It isn’t BROKEN any more... but sooooo slooow :-( https://example.com @someone',
  'Très bien 👍🏽 很好用 ﬁve stars &amp; unseenword',
];
const lines = (rows) => rows.map((cells) => `${cells.join('\t')}\n`).join('');

const multiclass = await train(tickets);
writeFileSync(goldenUrl('trained.tsv'), lines(TEXTS.map((t) => [t, ...scoresOf(multiclass, t)])));

if (!existsSync(goldenUrl('format-2'))) {
  const few = tickets.slice(0, 24);
  const remade = (change) => few.map((row, i) => ({ text: row.text, ...change(row, i) }));
  const two = remade(({ label }) => ({ label: label === 'praise' }));
  const valuesOf = ({ text }, i) => [text.length / 10, (i % 3) - 0.5];
  const lexicons = { money: { charged: 1, refund: 2, 'credit card': 1.5 } };
  const scopes = { negation: true, contrast: true, wordNgrams: [1, 3], charNgrams: [2, 3] };
  const models = {
    binary: await train(two),
    multiclass,
    'many-classes': await train(remade((_, i) => ({ label: i % 14 }))),
    'multi-label': await train(remade(({ label }, i) => ({ labels: i % 4 ? [label, i % 2] : [] }))),
    named: await train(
      remade((row, i) => {
        const [a, b] = valuesOf(row, i);
        return { label: row.label, features: { a, b } };
      }),
    ),
    vector: await train(remade((row, i) => ({ label: row.label, features: valuesOf(row, i) }))),
    classic: await train(two, { preset: 'classic', gradientDescent: { learningRate: 0.01 } }),
    'naive-bayes': await train(few, { naiveBayes: true, stem: true, stopWords: ['the'] }),
    lexicons: await train(tickets, { ...scopes, lexicons }),
    adapted: await train([{ text: 'five stars', label: 'new' }], { base: await train(two) }),
    given: await fromWeights({ labels: [0, 1], bias: 0.1, features: { a: 2.5, b: -5 } }),
  };
  models.pruned = await load(models.lexicons.save({ maxBytes: 1200 }));
  models.vectors = await load((await train(few, { vectors })).save({ maxBytes: 4000 }));
  models.gaps = await train(
    remade(({ label, text }, i) => ({
      label,
      features: { a: i % 5 === 4 ? null : 2 ** (text.length % 9) / 64, b: i % 2 },
    })),
  );

  mkdirSync(goldenUrl('format-2'));
  const scores = Object.entries(models).flatMap(([name, model]) => {
    writeFileSync(goldenUrl(`format-2/${name}.model`), model.save());
    return TEXTS.map((text, i) => [name, text, i, 0.75, ...scoresOf(model, text, i, 0.75)]);
  });
  writeFileSync(goldenUrl('format-2/scores.tsv'), lines(scores));
}
