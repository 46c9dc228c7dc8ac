import { VeripolError } from '../../errors.js';
import { type Column, tabulate, variableOf } from '../../features/variable-table.js';
import { fitBayes } from '../learners/bayes.js';
import { fitForest } from '../learners/forest.js';
import type { Learner } from '../learners/learner.js';
import { fitRidge } from '../learners/ridge.js';
import { fitSvmRegression } from '../learners/svm.js';
import { pick } from '../numbers.js';
import type { VariablePredictor } from '../predictor.js';
import type { LearnerName } from '../recipe-names.js';
import type { Fitted, Training } from './recipe.js';

/** The learners of the VeriPol paper's Table 1. */
export const LEARNER_FITS: Record<LearnerName, Learner> = {
  ridge: fitRidge,
  svm: fitSvmRegression,
  forest: fitForest,
  bayes: fitBayes,
};

export function fitOnVariables(
  { corpus, rows, seed }: Training,
  columns: Column[],
  learner: Learner,
): Pick<Fitted, 'predict'> & { toPredictor(): VariablePredictor } {
  const { predict, rule } = learner(tabulate(corpus, columns, rows), pick(corpus.labels, rows), seed);
  return {
    predict: (others) => predict(tabulate(corpus, columns, others)),
    toPredictor() {
      if (!rule) throw new VeripolError('This learner is for evaluation only: it cannot be stored or explained.');
      return { kind: 'variables', variables: columns.map(variableOf), rule };
    },
  };
}
