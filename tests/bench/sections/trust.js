import { crossValidate, train } from '../../../js/dist/index.js';
import { accuracy, random, share, shuffled } from '../support/measure.js';
import { rowsOf } from '../support/sets.js';
import { percent, table } from '../support/table.js';

/** Gives 5% of the rows another label, and asks how many of the top 500 mistakes they are. */
async function flippedAmongMistakes() {
  const rows = rowsOf('banking77', 'train');
  const labels = [...new Set(rows.map(({ label }) => label))];
  const flipped = new Set(shuffled(rows).slice(0, Math.round(rows.length * 0.05)));
  const next = random(1);
  for (const row of flipped) {
    const others = labels.filter((label) => label !== row.label);
    row.label = others[Math.floor(next() * others.length)];
  }
  const { mistakes } = await crossValidate(rows);
  return share(mistakes.slice(0, 500), ({ row }) => flipped.has(rows[row]));
}

export async function report() {
  const row = table('Finding bad labels and abstaining', ['Measure', 'Percent']);
  row('banking77: flipped rows among the top 500 mistakes', percent(await flippedAmongMistakes()));
  const model = await train(rowsOf('clinc150', 'train'));
  const labelOf = (text) => model.predict(text, { threshold: 0.5 }).label;
  const refused = share(rowsOf('clinc150', 'out-of-scope'), ({ text }) => labelOf(text) === null);
  row(
    'clinc150: in-scope queries answered rightly at 0.5',
    percent(accuracy(rowsOf('clinc150', 'test'), labelOf)),
  );
  row('clinc150: out-of-scope queries refused at 0.5', percent(refused));
}
