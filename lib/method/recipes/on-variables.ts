import { VeripolError } from '../../errors.js';
import { type Column, tabulate, variableOf } from '../features/variable-table.js';
import { fitBayes } from '../learners/bayes.js';
import { fitForest } from '../learners/forest.js';
import type { Learner } from '../learners/learner.js';
import { fitRidge } from '../learners/ridge.js';
import { fitSvmRegression } from '../learners/svm.js';
import { pick } from '../solvers/numbers.js';
import type { VariablePredictor } from './predictor.js';
import type { Fitted, Training } from './recipe.js';
import type { LearnerName } from './recipe-names.js';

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
      const variables = columns.map(variableOf);
      if (rule.form === 'radial') return { kind: 'variables', variables, rule };
      // In order of first appearance, the lemmas would outline the first training text.
      const order = [...variables.keys()].sort((a, b) => Math.abs(rule.weights[b]) - Math.abs(rule.weights[a]));
      const weights = order.map((j) => rule.weights[j]);
      return { kind: 'variables', variables: order.map((j) => variables[j]), rule: { ...rule, weights } };
    },
  };
}
