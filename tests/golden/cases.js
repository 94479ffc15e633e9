// Reads the cases that the native and the WebAssembly build must both pass.
// tickets.tsv is made up, and model-labelled.
import { readFileSync } from 'node:fs';

export const goldenUrl = (name) => new URL(name, import.meta.url);

export const goldenTable = (name) =>
  readFileSync(goldenUrl(name), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));

export const tickets = goldenTable('tickets.tsv').map(([label, text]) => ({ text, label }));

/** The probabilities in the order of the labels. Every model takes a and b, or passes over them. */
export function scoresOf(model, text, a = 0, b = 0) {
  const isVector = '0' in model.weights().features;
  const ranked = model.rank({ text, features: isVector ? [a, b] : { a, b } });
  return model.labels.map((label) => ranked.find((one) => one.label === label).probability);
}
