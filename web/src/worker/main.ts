// The worker's entry: every job that grows with the user's file.
import { expose } from 'comlink';
import { fitCourse } from './course.js';
import { labelFile } from './labelling.js';
import { inspect } from './source.js';
import { shrinkModel, trainModel } from './training.js';
import { validate } from './validation.js';

const jobs = { inspect, labelFile, trainModel, shrinkModel, validate, fitCourse };
export type Jobs = typeof jobs;

expose(jobs);
