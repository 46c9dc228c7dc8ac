import { frequentNgrams, MAX_NGRAM_LENGTH } from '../../features/frequent-ngrams.js';
import { indices } from '../../features/sparse.js';
import {
  type Column,
  categoriesOf,
  categorySource,
  ngramSource,
  statisticSource,
} from '../../features/variable-table.js';
import { STATISTICS } from '../../features/variables.js';
import type { Learner } from '../../learners/learner.js';
import { fitPooledSvm } from '../../learners/pooled-svm.js';
import { fitSvmClassifier } from '../../learners/svm.js';
import { applyStack, fitStack } from '../../solvers/stacking.js';
import { fitOnVariables, LEARNER_FITS } from '../common/fit-variables.js';
import { crossPredict, innerFolds } from '../common/partition.js';
import type { Fitted } from '../common/recipe.js';
import { hasBothClasses, predictBaseRate, rowsAt, subsetOf, type Training } from '../common/training.js';
import type { VariablePredictor } from '../common/variable-predictor.js';

const LENGTHS = (['tokens', 'words', 'long words'] as const).map((name) => STATISTICS.indexOf(name));

/** Section 4.1 of the paper. Uncertain utterances take no part in the lists of n-grams. */
export function decourColumns({ corpus, rows, labels, uncertain }: Training): Column[] {
  const classes = [1, 0].map((label) => rows.filter((_, i) => !uncertain[i] && labels[i] === label));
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

const fitWith = (training: Training, learner: Learner): Fitted<VariablePredictor> =>
  fitOnVariables(training, decourColumns(training), learner);

/**
 * The method of Fornaciari and Poesio (2012). By default the SVM is calibrated on inner folds, and its support vectors
 * are pooled so that the model holds no single text. With `learner: 'svm'` it is the paper's own SVM, which calls an
 * utterance false exactly where its decision value is positive.
 */
export function fitDecour(training: Training): Fitted<VariablePredictor> {
  const { corpus, rows, labels, learner } = training;
  if (learner && learner !== 'svm') return fitWith(training, LEARNER_FITS[learner]);
  const svm = learner ? fitSvmClassifier : fitPooledSvm;
  const decisions = crossPredict(innerFolds(training), rows.length, ({ fitted, heldOut }) => {
    const inner = subsetOf(training, fitted);
    const tested = rowsAt(rows, heldOut);
    return hasBothClasses(inner) ? fitWith(inner, svm).predict(tested) : predictBaseRate(inner, tested);
  });
  const { weights, intercept } = fitStack([decisions], labels, [1]);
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
