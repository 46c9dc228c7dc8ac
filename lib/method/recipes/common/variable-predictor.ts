// The stored form of the recipes that count variables and fit a learner to them.

import { InputError } from '../../../errors.js';
import type { Categories } from '../../features/dictionary.js';
import { type Column, tabulate, variableOf } from '../../features/variable-table.js';
import { type Variable, variableName } from '../../features/variables.js';
import type { Rule } from '../../learners/rule.js';
import { type Coefficient, type FeatureTable, INTERCEPT } from './recipe.js';
import type { Training } from './training.js';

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

export function allVariableCoefficients(predictor: VariablePredictor): Coefficient[] {
  const { form, intercept } = predictor.rule;
  if (form !== 'linear') throw new InputError('This model has a radial kernel, and so no weight for each variable.');
  return [{ feature: INTERCEPT, transform: '', weight: intercept }, ...variableCoefficients(predictor)];
}

export function variableTable({ corpus, rows }: Training, columns: Column[]): FeatureTable {
  return {
    features: columns.map((column) => ({ feature: variableName(variableOf(column)), transform: column.transform })),
    columns: tabulate(corpus, columns, rows),
  };
}
