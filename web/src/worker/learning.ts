// A piece of work to its model.
import { type AnyModel, load, type Progress, train, type TrainOptions } from 'textlogit';
import { sentimentFor } from '../text/sentiment.js';
import { baseName, hasOwnLabels, type Method, modelKey, type Work } from '../work/work.js';
import type { Given } from './given.js';
import type { Pace } from './pace.js';
import { vectorsFor } from './vectors.js';

const PHASES: Record<Progress['phase'], string> = {
  reading: 'Reading the labelled rows',
  tuning: 'Choosing the penalty',
  fitting: 'Fitting the weights',
  packing: 'Packing the model',
};

/** A model as the page keeps it. */
export interface Trained {
  file: File;
  key: string;
  method: Method;
  /** How many of the lesson's renames it knows of. */
  renames: number;
  rows: number;
  milliseconds: number;
  /** One report for each pass over the rows. */
  passes: Progress[];
  /** Of the word vectors that it was trained with. */
  languages: string[];
  notices: string[];
}

export interface Learnt {
  model: AnyModel;
  trained: Trained;
}

export const reopen = async (trained: Trained) => ({
  model: await load<AnyModel>(trained.file),
  trained,
});

export function canLearn(work: Work, given: Given): boolean {
  if (work.method === 'names') return given.labels().length >= 2;
  return work.method === 'model' ? !!work.modelFile : !!work.method;
}

/** A typed name is a row of its label, so that texts can be sorted before any is labelled. */
function nameRows({ method }: Work, given: Given) {
  const taught = new Set([...given.byRow.values()].flatMap(({ labels }) => labels));
  return given.lesson.names
    .filter((name) => method === 'names' || !taught.has(name))
    .map((name) => ({ text: name.replaceAll('_', ' '), ...given.target([name]) }));
}

async function startingPoint(work: Work, { corpus }: Given) {
  if (hasOwnLabels(work)) return vectorsFor(work, corpus);
  if (work.method === 'model')
    return { options: { base: corpus.base }, languages: [], notices: [] };
  const { model, notice } = await sentimentFor(corpus.inputs.flatMap((it) => it?.text ?? []));
  return { options: { base: model }, languages: [], notices: notice ? [notice] : [] };
}

export async function learn(work: Work, given: Given, pace: Pace): Promise<Learnt> {
  const { languages, notices, ...start } = await startingPoint(work, given);
  const passes: Progress[] = [];
  const options: TrainOptions = {
    ...start.options,
    // Among a few answers, a label that happens to have more would take every text.
    classWeight: work.method === 'names' ? 'balanced' : undefined,
    metadata: given.corpus.metadata,
    signal: pace.signal,
    onProgress(progress) {
      // Reports repeat the loss until the next pass ends.
      if (progress.loss !== (passes.at(-1)?.loss ?? null)) passes.push(progress);
      pace.report({ name: PHASES[progress.phase], fraction: progress.fraction });
    },
  };
  const examples = [...given.examples(), ...nameRows(work, given)];
  const began = performance.now();
  const model = await (options.base && examples.length === 0
    ? load<AnyModel>(options.base.save())
    : train(examples, options));
  const trained = {
    milliseconds: performance.now() - began,
    file: new File([model.save()], `${baseName(work)}.model`),
    key: modelKey(work),
    method: work.method!,
    renames: given.lesson.renames.length,
    rows: given.byRow.size,
    passes,
    languages,
    notices,
  };
  return { model, trained };
}
