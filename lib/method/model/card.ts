import { type PreparedCorpus, unlabelledCount } from '../features/corpus.js';
import type { Coefficient } from '../recipes/common/recipe.js';
import type { RecipeName } from '../recipes/index.js';
import { sum } from '../solvers/numbers.js';
import { coefficientsOf } from '../unlabelled/cross-fitted.js';
import type { Model, ModelCard } from './model.js';

const OF_TRAINING_RATE =
  'Its probabilities assume the share of false statements in its training data, unless an expected rate is set.';
const OF_ESTIMATED_RATE =
  'Its probabilities assume the estimated share of false reports, unless an expected rate is set.';

export const limitsOf = (isRateEstimated: boolean): string[] => [
  'A score ranks statements for a second look by a person. It is not evidence, and no decision may rest on it.',
  'The model knows only texts like those that it learned from. On another kind of text it does far worse.',
  isRateEstimated ? OF_ESTIMATED_RATE : OF_TRAINING_RATE,
  'It learns the mistakes and biases of its labels.',
  'Masking misses some names, places and identities, and dialect or schooling can still move a score.',
];

const STRONGEST = 30;

/** The strongest coefficients of each transform and sign, as in Table 13 of the VeriPol paper. */
export function strongestCoefficients(recipe: RecipeName, predictor: Model['predictor']): Coefficient[] {
  const taken = new Map<string, number>();
  return coefficientsOf(recipe, predictor)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .filter(({ transform, weight }) => {
      const column = `${transform} ${weight > 0}`;
      taken.set(column, (taken.get(column) ?? 0) + 1);
      return (taken.get(column) as number) <= STRONGEST;
    });
}

export function countsOf(corpus: PreparedCorpus): ModelCard['counts'] {
  const { labels, uncertain, leftOut, groups } = corpus;
  return {
    rows: labels.length,
    deceptive: sum(labels),
    truthful: labels.length - sum(labels) - sum(uncertain),
    uncertain: leftOut + sum(uncertain),
    groups: new Set(groups.filter(Boolean)).size,
    ...(unlabelledCount(corpus) > 0 && { unlabelled: unlabelledCount(corpus) }),
  };
}
