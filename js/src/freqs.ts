import { checkLabel, checkText, inRow, isIterable, refuse, show } from './checks.js';
import type { Freqs, WordCounts } from './classic-types.js';
import { at, type FreqsHandle } from './engine.js';
import { TextlogitError } from './errors.js';
import { finalizer, type Instance } from './instance.js';
import { Numbering, compareLabels } from './schema.js';
import type { Label } from './types.js';

function listOf(name: string, items: unknown): unknown[] {
  return isIterable(items) ? Array.from(items) : refuse('BAD_ARGUMENT', name, 'an array', items);
}

export class FrequencyTable<L extends Label> implements Freqs<L> {
  readonly positive: L;
  readonly negative: L;
  readonly size: number;
  readonly #instance: Instance;
  readonly #handle: FreqsHandle;

  constructor(instance: Instance, givenTexts: Iterable<string>, givenLabels: Iterable<L>) {
    const texts = listOf('texts', givenTexts);
    const labels = listOf('labels', givenLabels);
    if (texts.length !== labels.length) {
      const message = `Expected one label for each text, but got ${String(texts.length)} texts and ${String(labels.length)} labels.`;
      throw new TextlogitError('BAD_ARGUMENT', message);
    }
    this.#instance = instance;
    this.#handle = instance.checked(instance.engine.startFreqs());
    finalizer?.register(this, this.#handle);

    const classes = new Numbering<L>();
    for (const [row, label] of labels.entries()) {
      try {
        const number = classes.add(checkLabel(label) as L);
        if (number > 1)
          refuse(
            'BAD_EXAMPLE',
            'the label',
            `one of two, ${show(classes.items.slice(0, 2))}`,
            label,
          );
        this.#handle.add(
          instance.writeRow(checkText('BAD_EXAMPLE', 'the text', texts[row])),
          number,
        );
        instance.checked(undefined);
      } catch (error) {
        throw inRow(error, row);
      }
    }
    // The course labels by 0 and 1, so where those are used, one class is enough to tell both.
    for (const pair of [
      [0, 1],
      [false, true],
    ] as L[][]) {
      if (classes.items.length === 1 && pair.includes(at(classes.items, 0)))
        pair.forEach((label) => classes.add(label));
    }
    if (classes.items.length < 2) {
      const code = texts.length === 0 ? 'NO_EXAMPLES' : 'ONE_LABEL';
      throw new TextlogitError(code, `Expected two labels, but got ${show(classes.items)}.`);
    }
    [this.negative, this.positive] = [...classes.items].sort(compareLabels) as [L, L];
    this.size = instance.checked(this.#handle.finish(classes.find(this.positive) === 0));
  }

  /** As on a model, this keeps Vue's Proxy away. */
  get [Symbol.toStringTag](): string {
    return 'Freqs';
  }

  counts(words: Iterable<string>): WordCounts[] {
    return listOf('words', words).map((given) => {
      const word = checkText('BAD_ARGUMENT', 'a word', given);
      return { word, ...this.#count(word, true) };
    });
  }

  inBothClasses(): WordCounts[] {
    return this.counts(this.#instance.checked(this.#handle.inBothClasses()));
  }

  static featuresOf(text: string, freqs: Freqs): [number, number, number] {
    if (!(freqs instanceof FrequencyTable))
      refuse('BAD_ARGUMENT', 'freqs', 'what buildFreqs returned', freqs);
    const { positive, negative } = freqs.#count(checkText('BAD_INPUT', 'the text', text), false);
    return [1, positive, negative];
  }

  #count(text: string, isStem: boolean): Omit<WordCounts, 'word'> {
    const instance = this.#instance;
    const results = instance.results(2);
    this.#handle.count(instance.writeRow(text), isStem, results);
    const { numbers } = instance.checked(instance);
    return { positive: at(numbers, results / 8 + 1), negative: at(numbers, results / 8) };
  }
}
