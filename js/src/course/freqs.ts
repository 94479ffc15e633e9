import { checkLabel, checkText, inRow, isIterable, refuse, show } from '../common/checks.js';
import type { Freqs, WordCounts } from './classic-types.js';
import { at, type Engine, type FreqsHandle } from '../engine/engine.js';
import { TextlogitError } from '../common/errors.js';
import { finalizer, type Instance } from '../engine/instance.js';
import { Numbering } from '../model/numbering.js';
import { compareLabels } from '../model/schema.js';
import type { Label } from '../types.js';

function listOf(name: string, items: unknown): unknown[] {
  return isIterable(items) ? Array.from(items) : refuse('BAD_ARGUMENT', name, 'an array', items);
}

function numberOfClass(classes: Numbering<Label>, label: unknown): number {
  const number = classes.add(checkLabel(label));
  if (number < 2) return number;
  return refuse(
    'BAD_EXAMPLE',
    'the label',
    `one of two, ${show(classes.items.slice(0, 2))}`,
    label,
  );
}

/** The negative and the positive class, given those that occur. */
function bothClasses(seen: readonly Label[]): Label[] {
  if (seen.length === 2) return [...seen].sort(compareLabels);
  // The course labels by 0 and 1, so where those are used, one class is enough to tell both.
  const [only] = seen;
  if (only === 0 || only === 1) return [0, 1];
  if (typeof only === 'boolean') return [false, true];
  const code = only === undefined ? 'NO_EXAMPLES' : 'ONE_LABEL';
  throw new TextlogitError(code, `Expected two labels, but got ${show(seen)}.`);
}

export class FrequencyTable<L extends Label> implements Freqs<L> {
  readonly positive: L;
  readonly negative: L;
  readonly size: number;
  readonly #instance: Instance;
  readonly #handle: FreqsHandle;

  constructor(instance: Instance<Engine>, givenTexts: Iterable<string>, givenLabels: Iterable<L>) {
    const texts = listOf('texts', givenTexts);
    const labels = listOf('labels', givenLabels);
    if (texts.length !== labels.length) {
      const message = `Expected one label for each text, but got ${String(texts.length)} texts and ${String(labels.length)} labels.`;
      throw new TextlogitError('BAD_ARGUMENT', message);
    }
    this.#instance = instance;
    this.#handle = instance.checked(instance.engine.startFreqs());
    finalizer?.register(this, this.#handle);

    const classes = new Numbering<Label>();
    for (const [row, label] of labels.entries()) {
      try {
        const number = numberOfClass(classes, label);
        const text = checkText('BAD_EXAMPLE', 'the text', texts[row]);
        this.#handle.add(instance.writeRow(text), number);
        instance.checked(undefined);
      } catch (error) {
        throw inRow(error, row);
      }
    }
    [this.negative, this.positive] = bothClasses(classes.items) as [L, L];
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
