import createClassifier from 'wink-naive-bayes-text-classifier';
import utils from 'wink-nlp-utils';

/** Returns the `predict` of a classifier that reads lower-cased, stemmed words with negation. */
export function trainWinkBayes(rows) {
  const classifier = createClassifier();
  const { string, tokens } = utils;
  classifier.definePrepTasks([
    string.lowerCase,
    string.tokenize0,
    tokens.propagateNegations,
    tokens.stem,
  ]);
  classifier.defineConfig({ considerOnlyPresence: true, smoothingFactor: 0.5 });
  for (const { text, label } of rows) classifier.learn(text, label);
  classifier.consolidate();
  return classifier.predict;
}
