import type { PreparedCorpus } from '../features/corpus.js';
import { frequentNgrams, MAX_NGRAM_LENGTH } from '../features/frequent-ngrams.js';
import { indices } from '../features/sparse.js';
import { type Column, categoriesOf, categorySource, ngramSource, statisticSource } from '../features/variable-table.js';
import { STATISTICS } from '../features/variables.js';
import type { Learner } from '../learners/learner.js';
import { fitPooledSvm } from '../learners/pooled-svm.js';
import { fitSvmClassifier } from '../learners/svm.js';
import { pick } from '../solvers/numbers.js';
import { applyStack, fitStack } from '../solvers/stacking.js';
import { fitOnVariables, LEARNER_FITS } from './on-variables.js';
import { crossPredict, innerFolds, rowsAt } from './partition.js';
import { baseRateFit, type Fitted, hasBothClasses, type Training } from './recipe.js';

const LENGTHS = (['tokens', 'words', 'long words'] as const).map((name) => STATISTICS.indexOf(name));

/** Section 4.1 of the paper. Uncertain utterances take no part in the lists of n-grams. */
export function decourColumns(corpus: PreparedCorpus, rows: Int32Array): Column[] {
  const certain = rows.filter((row) => !corpus.uncertain[row]);
  const classes = [1, 0].map((label) => certain.filter((row) => corpus.labels[row] === label));
  const [statistics, categories] = [statisticSource(corpus), categorySource(corpus)];
  return [
    ...LENGTHS.map((term): Column => ({ source: statistics, term, transform: 'frequency' })),
    ...Array.from(
      indices(categories.byRow.width),
      (term): Column => ({ source: categories, term, transform: 'ratio' }),
    ),
    ...(['lemma', 'tag'] as const).flatMap((channel) => {
      const source = ngramSource(corpus, channel, MAX_NGRAM_LENGTH);
      return frequentNgrams(corpus, channel, classes).map((term): Column => ({ source, term, transform: 'frequency' }));
    }),
  ];
}

const fitWith = (training: Training, learner: Learner): ReturnType<typeof fitOnVariables> =>
  fitOnVariables(training, decourColumns(training.corpus, training.rows), learner);

/**
 * The method of Fornaciari and Poesio (2012). Its SVM is calibrated on inner folds and made fit to store; asked for
 * by name, the SVM is the paper's own, and calls an utterance false exactly where its decision value is positive.
 */
export function fitDecour(training: Training): Fitted {
  const { corpus, rows, learner } = training;
  if (learner && learner !== 'svm') return fitWith(training, LEARNER_FITS[learner]);
  const svm = learner ? fitSvmClassifier : fitPooledSvm;
  const decisions = crossPredict(innerFolds(training), rows.length, ({ fitted, heldOut }) => {
    const inner = { ...training, rows: rowsAt(rows, fitted) };
    return (hasBothClasses(inner) ? fitWith(inner, svm) : baseRateFit(inner)).predict(rowsAt(rows, heldOut));
  });
  const { weights, intercept } = fitStack([decisions], pick(corpus.labels, rows), [1]);
  const stack = { weights, intercept: learner ? 0 : intercept };
  const { predict, toPredictor } = fitWith(training, svm);
  return {
    heldOut: applyStack(stack, [decisions]),
    predict: (others) => applyStack(stack, [predict(others)]),
    toPredictor() {
      const { rule, ...predictor } = toPredictor();
      const [slope] = stack.weights;
      const calibrated = {
        intercept: stack.intercept + slope * rule.intercept,
        weights: rule.weights.map((w) => slope * w),
      };
      return { ...predictor, rule: { ...rule, ...calibrated }, categories: categoriesOf(corpus) };
    },
  };
}
