// The worker's entry: every job that grows with the user's file.
import { expose, proxy } from 'comlink';
import { Bench } from './bench.js';
import { fitCourse } from './course.js';
import { openFolds } from './validation.js';

const jobs = {
  openBench: (...given: ConstructorParameters<typeof Bench>) => proxy(new Bench(...given)),
  openFolds,
  fitCourse,
};
export type Jobs = typeof jobs;

expose(jobs);
