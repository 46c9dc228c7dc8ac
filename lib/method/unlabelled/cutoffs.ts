import { indices } from '../features/sparse.js';
import { sum } from '../solvers/numbers.js';

export interface Cutoffs {
  high: number;
  medium: number;
}

/** The share of incoming true texts that lie above each priority's cut-off. */
export const FLAGGED_TRUTHFUL: Cutoffs = { high: 0.05, medium: 0.2 };

/** `truthful` is how many true texts each held-out probability stands for. */
export function cutoffsOf(probabilities: Float64Array, truthful: Float64Array): Cutoffs {
  const descending = indices(probabilities.length).sort((a, b) => probabilities[b] - probabilities[a]);
  const above = (share: number): number => {
    const allowed = share * sum(truthful);
    let passed = 0;
    for (const row of descending) {
      passed += truthful[row];
      if (passed > allowed) return probabilities[row];
    }
    return 1;
  };
  return { high: above(FLAGGED_TRUTHFUL.high), medium: above(FLAGGED_TRUTHFUL.medium) };
}

/** Held-out probabilities, and how many true texts each stands for. */
export interface Weighted {
  probabilities: Float64Array;
  weights: Float64Array;
}
