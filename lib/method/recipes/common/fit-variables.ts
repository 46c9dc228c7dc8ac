import { VeripolError } from '../../../errors.js';
import { type Column, tabulate, variableOf } from '../../features/variable-table.js';
import { fitBayes } from '../../learners/bayes.js';
import { fitForest } from '../../learners/forest.js';
import type { Learner } from '../../learners/learner.js';
import type { LearnerName } from '../../learners/names.js';
import { fitRidge } from '../../learners/ridge.js';
import { fitSvmRegression } from '../../learners/svm.js';
import type { Fitted } from './recipe.js';
import type { Training } from './training.js';
import type { VariablePredictor } from './variable-predictor.js';

export const LEARNER_FITS: Record<LearnerName, Learner> = {
  ridge: fitRidge,
  svm: fitSvmRegression,
  forest: fitForest,
  bayes: fitBayes,
};

export function fitOnVariables(
  { corpus, rows, labels, seed }: Training,
  columns: Column[],
  learner: Learner,
): Fitted<VariablePredictor> {
  const { predict, rule } = learner(tabulate(corpus, columns, rows), labels, seed);
  return {
    predict: (others) => predict(tabulate(corpus, columns, others)),
    toPredictor() {
      if (!rule) throw new VeripolError('This learner is for evaluation only: it cannot be stored or explained.');
      const variables = columns.map(variableOf);
      if (rule.form === 'radial') return { kind: 'variables', variables, rule };
      // Sorted by weight: in order of first appearance, the stored lemmas would reveal the first training text.
      const order = [...variables.keys()].sort((a, b) => Math.abs(rule.weights[b]) - Math.abs(rule.weights[a]));
      const weights = order.map((j) => rule.weights[j]);
      return { kind: 'variables', variables: order.map((j) => variables[j]), rule: { ...rule, weights } };
    },
  };
}
