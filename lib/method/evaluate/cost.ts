import { type RecipeName, recipeNamed } from '../recipes/index.js';
import { sum } from '../solvers/numbers.js';

export interface FoldCost {
  /** Reading the prepared corpus and counting its terms, once for each range of folds. */
  setupSeconds: number;
  secondsPerFold: number;
  megabytes: number;
}

/** What one fold costs on one core, at the most. `words` is the total over all rows. */
export function estimateFoldCost(
  { rows, words }: { rows: number; words: number },
  recipes: readonly RecipeName[],
): FoldCost {
  const millions = words / 1e6;
  const costs = recipes.map((recipe) => recipeNamed(recipe).cost);
  return {
    setupSeconds: 1 + 2 * millions * costs.length,
    secondsPerFold: sum(
      costs.map(
        ({ secondsPerFit, heldOutFactor }) => secondsPerFit(rows, millions) * (costs.length > 1 ? heldOutFactor : 1),
      ),
    ),
    megabytes: 600 + millions * (60 + sum(costs.map((cost) => cost.megabytesPerMillionWords))),
  };
}
