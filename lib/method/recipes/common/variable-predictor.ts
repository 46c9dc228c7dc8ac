// The stored form of the recipes that count variables and fit a learner to them.
import type { Categories } from '../../features/dictionary.js';
import { type Variable, variableName } from '../../features/variables.js';
import type { Rule } from '../../learners/rule.js';
import type { Coefficient } from './recipe.js';

export interface VariablePredictor {
  kind: 'variables';
  variables: Variable[];
  rule: Rule;
  categories?: Categories;
}

/** A radial kernel has no weight per variable, so it gives none. */
export function variableCoefficients({ variables, rule }: VariablePredictor): Coefficient[] {
  if (rule.form !== 'linear') return [];
  return variables.map((each, j) => ({
    feature: variableName(each),
    transform: each.transform,
    weight: rule.weights[j],
  }));
}
