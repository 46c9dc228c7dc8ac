import { lineCount } from '../features/sparse.js';
import type { PenalisedLogistic, Solution } from './penalised-logistic.js';

export const PENALTIES = 100;
/** No ridge penalty makes every coefficient zero, so glmnet starts where an elastic net with α = 0.001 would. */
const RIDGE_START = 1000;

/** Solutions at the 100 penalties of Friedman et al. (2010), found as they are asked for. */
export class PenaltyPath {
  /** Evenly spaced on a log scale, from the greatest. */
  readonly penalties: number[];
  private readonly solutions: Solution[] = [];

  constructor(readonly problem: PenalisedLogistic) {
    const { greatestPenalty, kind, labels, columns } = problem;
    const ratio = labels.length < lineCount(columns) ? 1e-2 : 1e-4;
    const greatest = Math.max(greatestPenalty, 1e-9) * (kind === 'ridge' ? RIDGE_START : 1);
    this.penalties = Array.from({ length: PENALTIES }, (_, i) => greatest * ratio ** (i / (PENALTIES - 1)));
  }

  at(index: number): Solution {
    this.solutions[index] ??= this.problem.solve(this.penalties[index], this.startFor(index));
    return this.solutions[index];
  }

  /** Extrapolating from the two nearest solutions gives a much better warm start than either of them. */
  private startFor(index: number): Solution {
    const [nearest, next = nearest] = Object.keys(this.solutions)
      .map(Number)
      .sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
    if (nearest === undefined) return this.problem.nullSolution();
    const place = next === nearest ? 1 : (index - next) / (nearest - next);
    return this.problem.along(this.solutions[next], this.solutions[nearest], Math.min(place, 2));
  }
}
