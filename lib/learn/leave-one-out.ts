import { lineCount, type Sparse, transpose } from '../features/sparse.js';
import { factorise, invert } from './cholesky.js';
import { logisticLoss, sigmoid } from './numbers.js';
import type { Solution } from './penalised-logistic.js';
import { PENALTIES, type PenaltyPath } from './penalty-path.js';

/** The lower triangle of the weighted cross-products of the rows. The intercept is a last column of ones. */
function crossProducts(rows: Sparse, weights: Float64Array): Float64Array {
  const { offsets, ids, values, width } = rows;
  const size = width + 1;
  const products = new Float64Array(size * size);
  for (let i = 0; i < weights.length; i++) {
    for (let start = offsets[i], a = start; a < offsets[i + 1]; a++) {
      const weighted = weights[i] * values[a];
      for (let b = start, line = ids[a] * size; b <= a; b++) products[line + ids[b]] += weighted * values[b];
      products[width * size + ids[a]] += weighted;
    }
    products[size * size - 1] += weights[i];
  }
  return products;
}

/**
 * Sets `pulls[i]` to how far a unit of a row's residual moves the coefficient of the row's i-th variable, and returns
 * how far it moves the row's log-odds.
 */
function influence(
  { offsets, ids, values, width }: Sparse,
  row: number,
  inverse: Float64Array,
  pulls: Float64Array,
): number {
  const size = width + 1;
  const start = offsets[row];
  let total = inverse[size * size - 1];
  for (let a = start; a < offsets[row + 1]; a++) {
    const line = ids[a] * size;
    let pull = inverse[width * size + ids[a]] + inverse[line + ids[a]] * values[a];
    for (let b = start; b < a; b++) {
      pull += inverse[line + ids[b]] * values[b];
      pulls[b - start] += inverse[line + ids[b]] * values[a];
    }
    pulls[a - start] = pull;
    total += values[a] * (2 * pull - inverse[line + ids[a]] * values[a]);
  }
  return total;
}

export function activeColumns({ coefficients }: Solution): Int32Array {
  const active: number[] = [];
  for (let j = 0; j < coefficients.length; j++) if (coefficients[j] !== 0) active.push(j);
  return Int32Array.from(active);
}

/**
 * Each row's log-odds had it been left out, by one Newton step from the full fit. A LASSO coefficient stops at zero
 * where that step would take it across; otherwise rare words make the estimate far too gloomy.
 */
export function approximateLeaveOneOut(path: PenaltyPath, index: number): Float64Array {
  const { columns, labels, kind, deviations } = path.problem;
  const solution = path.at(index);
  const active = activeColumns(solution);
  const rows = transpose(columns, active);
  const probabilities = solution.logOdds.map(sigmoid);
  const weights = probabilities.map((p) => p * (1 - p));
  const size = active.length + 1;
  const hessian = crossProducts(rows, weights);
  const ridge = kind === 'ridge' ? path.penalties[index] * lineCount(rows) : 0;
  for (let j = 0; j < active.length; j++) hessian[j * size + j] += ridge * deviations[active[j]] ** 2;
  factorise(hessian, size);
  const inverse = invert(hessian, size);
  const pulls = new Float64Array(size);
  return solution.logOdds.map((logOdds, i) => {
    const reach = influence(rows, i, inverse, pulls);
    const step = (probabilities[i] - labels[i]) / Math.max(1 - weights[i] * reach, 1e-3);
    let overshoot = 0;
    for (let k = rows.offsets[i]; kind === 'lasso' && k < rows.offsets[i + 1]; k++) {
      const coefficient = solution.coefficients[active[rows.ids[k]]];
      const moved = coefficient + step * pulls[k - rows.offsets[i]];
      if (moved * coefficient < 0) overshoot += moved * rows.values[k];
    }
    return logOdds + step * reach - overshoot;
  });
}

/** The loss changes slowly along the path, so it is measured at every ninth penalty and then near the best. */
const STRIDE = 9;
/** The cost of a measurement grows with the cube of the number of variables. */
const MOST_SELECTED = 1000;

/** The solution with the least leave-one-out log loss. It is never the empty model. */
export function bestOnPath(path: PenaltyPath): Solution {
  const { labels, kind } = path.problem;
  const losses = new Map<number, number>();
  const lossAt = (index: number): number => {
    const loss =
      losses.get(index) ??
      approximateLeaveOneOut(path, index).reduce((total, logOdds, i) => total + logisticLoss(logOdds, labels[i]), 0);
    losses.set(index, loss);
    return loss;
  };
  // A LASSO is cheapest to measure where it is sparse. A ridge on selected variables is best where it is weak.
  const [first, stride] = kind === 'lasso' ? [STRIDE, STRIDE] : [PENALTIES - 1, -STRIDE];
  let best = first;
  for (let index = first + stride; index > 0 && index < PENALTIES; index += stride) {
    const before = lossAt(best);
    if (kind === 'lasso' && activeColumns(path.at(index)).length > MOST_SELECTED) break;
    if (lossAt(index) < before) best = index;
    else if (Math.abs(index - best) > STRIDE || lossAt(index) > 1.02 * before) break;
  }
  const [left, right] = [losses.get(best - STRIDE), losses.get(best + STRIDE)];
  if (left === undefined || right === undefined) return path.at(best);
  const vertex = best + Math.round((STRIDE * (left - right)) / (2 * (left - 2 * lossAt(best) + right) || 1));
  return path.at(lossAt(vertex) < lossAt(best) ? vertex : best);
}
