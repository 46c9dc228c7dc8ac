import type { RecipeName } from '../learn/recipe-names.js';

export interface FoldCost {
  /** Reading the prepared corpus and counting its terms, once for each range of folds. */
  setupSeconds: number;
  secondsPerFold: number;
  megabytes: number;
}

const SECONDS_PER_MILLION_WORDS: Record<RecipeName, number> = { ngram: 10, veripol: 5, decour: 10 };

/** What one fold costs on one core, at the most. `words` is the total over all rows. */
export function estimateFoldCost({ words }: { rows: number; words: number }, recipes: readonly RecipeName[]): FoldCost {
  const millions = words / 1e6;
  const seconds = recipes.reduce((total, recipe) => total + 0.1 + millions * SECONDS_PER_MILLION_WORDS[recipe], 0);
  return { setupSeconds: 1 + 2 * millions, secondsPerFold: seconds, megabytes: 300 + 150 * millions };
}
