import {
  check,
  checkOptions,
  checkText,
  isArrayLike,
  oneOf,
  positive,
  probability,
  refuse,
  wholeFrom,
  type Rule,
} from './common/checks.js';
import type { Classic, CrossEntropyOptions, Descent, Vector } from './course/classic-types.js';
import { at, type Engine } from './engine/engine.js';
import { TextlogitError } from './common/errors.js';
import { FrequencyTable } from './course/freqs.js';
import { fullEngine } from './engine/full.js';
import type { Instance } from './engine/instance.js';

export type * from './course/classic-types.js';

const finite: Rule = { expected: 'a finite number', holds: Number.isFinite };
const binary = oneOf(0, 1);
const CROSS_ENTROPY_RULES = { reduction: oneOf('none', 'sum', 'mean'), epsilon: probability };

function checkVector(name: string, rule: Rule, vector: unknown): Vector {
  if (!isArrayLike(vector)) refuse('BAD_ARGUMENT', name, 'an array of numbers', vector);
  for (let i = 0; i < vector.length; i++) {
    if (!rule.holds(vector[i])) check('BAD_ARGUMENT', `${name}[${String(i)}]`, rule, vector[i]);
  }
  return vector as Vector;
}

/** Takes a lone number as a vector of one. */
function checkNumbers(name: string, rule: Rule, value: unknown): Vector {
  if (isArrayLike(value)) return checkVector(name, rule, value);
  check('BAD_ARGUMENT', name, rule, value);
  return [value as number];
}

function checkFilled(name: string, items: ArrayLike<unknown>): void {
  if (items.length === 0) refuse('BAD_ARGUMENT', name, 'not empty', items);
}

function checkLength(name: string, items: ArrayLike<unknown>, other: string, length: number): void {
  if (items.length === length) return;
  const message = `Expected ${name} to have length ${String(length)}, as ${other} has, but it has ${String(items.length)}.`;
  throw new TextlogitError('BAD_ARGUMENT', message);
}

function stepsOn(instance: Instance<Engine>): Classic {
  const { engine } = instance;
  const processor = instance.checked(engine.makeTweetProcessor());

  const elementwise = (name: 'sigmoid' | 'sigmoidGradient') =>
    ((z: number | Vector) => {
      const results = instance.checked(engine[name](checkNumbers('z', finite, z)));
      return typeof z === 'number' ? at(results, 0) : results;
    }) as Classic['sigmoid'];

  function crossEntropy(y: number | Vector, p: number | Vector, options?: CrossEntropyOptions) {
    checkOptions('the options of crossEntropy', CROSS_ENTROPY_RULES, options);
    const { reduction = 'mean', epsilon = 1e-10 } = options ?? {};
    const targets = checkNumbers('y', probability, y);
    const probabilities = checkNumbers('p', probability, p);
    checkFilled('y', targets);
    checkLength('p', probabilities, 'y', targets.length);
    const losses = instance.checked(engine.crossEntropies(targets, probabilities, epsilon));
    const sum = at(losses.splice(-1), 0);
    if (reduction === 'none') return typeof y === 'number' ? sum : losses;
    return reduction === 'sum' ? sum : sum / losses.length;
  }

  function gradientDescent(
    X: readonly Vector[],
    y: Vector,
    theta: Vector,
    alpha: number,
    iterations: number,
  ): Descent {
    if (!isArrayLike(X)) refuse('BAD_ARGUMENT', 'X', 'an array of rows', X);
    checkFilled('X', X);
    checkFilled('theta', checkVector('theta', finite, theta));
    checkLength('y', checkVector('y', binary, y), 'X', X.length);
    check('BAD_ARGUMENT', 'alpha', positive, alpha);
    check('BAD_ARGUMENT', 'iterations', wholeFrom(1, 10_000_000), iterations);
    const flat = new Float64Array(X.length * theta.length);
    for (let i = 0; i < X.length; i++) {
      const row = checkVector(`X[${String(i)}]`, finite, X[i]);
      checkLength(`X[${String(i)}]`, row, 'theta', theta.length);
      flat.set(row, i * theta.length);
    }
    const result = instance.checked(engine.gradientDescent(flat, y, theta, alpha, iterations));
    return { cost: at(result.history, iterations - 1), ...result };
  }

  return {
    processTweet(text) {
      const row = instance.writeRow(checkText('BAD_INPUT', 'the text', text));
      return instance.readStrings(instance.checked(processor.process(row)));
    },
    buildFreqs: (texts, labels) => new FrequencyTable(instance, texts, labels),
    extractFeatures: (text, freqs) => FrequencyTable.featuresOf(text, freqs),
    sigmoid: elementwise('sigmoid'),
    sigmoidGradient: elementwise('sigmoidGradient'),
    softmax(z) {
      checkFilled('z', checkVector('z', finite, z));
      return instance.checked(engine.softmax(z));
    },
    crossEntropy: crossEntropy as Classic['crossEntropy'],
    gradientDescent,
  };
}

let steps: Classic | undefined;

/** The course's steps, one function each. */
export async function loadClassic(): Promise<Classic> {
  const instance = await fullEngine.sharedInstance();
  return { ...(steps ??= stepsOn(instance)) };
}
