import type { AnyModel } from 'textlogit';
import { load } from 'textlogit/predict';
import { useAsync } from '../ui/use-async.js';

/** A model file, opened on the page's own thread to classify single texts. */
export const useModel = (file: File | undefined) =>
  useAsync(() => file && load<AnyModel>(file), [file]).value;
