import type { Sparse } from '../features/sparse.js';
import { logit } from '../solvers/numbers.js';
import type { Rule } from './rule.js';

export interface Learned {
  /** A score for each row of a table with the same columns. */
  predict(columns: Sparse): Float64Array;
  /** What a model file would hold, if this learner's result may be stored. */
  rule?: Rule;
}

/** `columns` has one sparse vector for each variable. Its values are not negative. */
export type Learner = (columns: Sparse, labels: Uint8Array, seed: number) => Learned;

const EDGE = 0.02;

/**
 * The log-odds of a regression estimate, which can lie outside 0 to 1. Near those ends the logit is continued linearly,
 * where clipping would make scores tie.
 */
export function regressionLogOdds(estimate: number): number {
  const inside = Math.min(Math.max(estimate, EDGE), 1 - EDGE);
  return logit(inside) + (estimate - inside) / (EDGE * (1 - EDGE));
}
