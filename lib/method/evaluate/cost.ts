import type { RecipeName } from '../recipes/recipe-names.js';
import { sum } from '../solvers/numbers.js';

export interface FoldCost {
  /** Reading the prepared corpus and counting its terms, once for each range of folds. */
  setupSeconds: number;
  secondsPerFold: number;
  megabytes: number;
}

interface RecipeCost {
  seconds(rows: number, millionWords: number): number;
  /** How many times longer it takes when inner folds must compare it with another recipe. */
  comparing: number;
  megabytesPerMillionWords: number;
}

// Times are two to three times those measured on one core of an AMD EPYC, from 1,000 to 100,000 texts of 300 words.
// The terms in rows are the LASSO's matrices and the SVM's kernel, which both stop growing.
const COSTS: Record<RecipeName, RecipeCost> = {
  ngram: { seconds: (_, words) => 0.1 + 7 * words, comparing: 1, megabytesPerMillionWords: 110 },
  veripol: {
    seconds: (rows, words) => 0.1 + Math.min(rows / 2000, 8) + 1.5 * words,
    comparing: 4,
    megabytesPerMillionWords: 70,
  },
  decour: {
    seconds: (rows, words) => 0.2 + 90 * Math.min(rows / 5000, 1) ** 2 + 3 * words,
    comparing: 1,
    megabytesPerMillionWords: 110,
  },
};

/** What one fold costs on one core, at the most. `words` is the total over all rows. */
export function estimateFoldCost(
  { rows, words }: { rows: number; words: number },
  recipes: readonly RecipeName[],
): FoldCost {
  const millions = words / 1e6;
  const costs = recipes.map((recipe) => COSTS[recipe]);
  return {
    setupSeconds: 1 + 2 * millions * costs.length,
    secondsPerFold: sum(
      costs.map(({ seconds, comparing }) => seconds(rows, millions) * (costs.length > 1 ? comparing : 1)),
    ),
    megabytes: 600 + millions * (60 + sum(costs.map((cost) => cost.megabytesPerMillionWords))),
  };
}
