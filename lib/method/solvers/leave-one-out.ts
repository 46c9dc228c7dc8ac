import { lineCount, type Sparse, transpose } from '../features/sparse.js';
import { factorise, invert, paddedSize } from './cholesky.js';
import { sigmoid } from './numbers.js';
import type { Solution } from './penalised-logistic.js';
import type { PenaltyPath } from './penalty-path.js';

/** The lower triangle of the weighted cross-products of the rows. The intercept is a last column of ones. */
function crossProducts(rows: Sparse, weights: Float64Array): Float64Array {
  const { offsets, ids, values, width } = rows;
  const size = paddedSize(width + 1);
  const products = new Float64Array(size * size);
  for (let i = 0; i < weights.length; i++) {
    for (let start = offsets[i], a = start; a < offsets[i + 1]; a++) {
      const weighted = weights[i] * values[a];
      for (let b = start, line = ids[a] * size; b <= a; b++) products[line + ids[b]] += weighted * values[b];
      products[width * size + ids[a]] += weighted;
    }
    products[width * size + width] += weights[i];
  }
  return products;
}

/**
 * Sets `pulls[i]` to the change in the coefficient of the row's i-th variable per unit of the row's residual. Returns
 * the change in the row's own log-odds.
 */
function influence(
  { offsets, ids, values, width }: Sparse,
  row: number,
  inverse: Float64Array,
  pulls: Float64Array,
): number {
  const size = paddedSize(width + 1);
  const start = offsets[row];
  let total = inverse[width * size + width];
  for (let a = start; a < offsets[row + 1]; a++) {
    const line = ids[a] * size;
    const value = values[a];
    let pull = inverse[width * size + ids[a]] + inverse[line + ids[a]] * value;
    for (let b = start; b < a; b++) {
      const entry = inverse[line + ids[b]];
      pull += entry * values[b];
      pulls[b - start] += entry * value;
    }
    pulls[a - start] = pull;
    total += value * (2 * pull - inverse[line + ids[a]] * value);
  }
  return total;
}

export function activeColumns({ coefficients }: Solution): Int32Array {
  const active: number[] = [];
  for (let j = 0; j < coefficients.length; j++) if (coefficients[j] !== 0) active.push(j);
  return Int32Array.from(active);
}

/**
 * Approximate leave-one-out: each row's log-odds after one Newton step from the full fit to the fit without that row. A
 * LASSO coefficient that the step would take across zero is clamped at zero. Without that, a rare word's coefficient
 * changes sign and the loss is greatly overestimated.
 */
export function approximateLeaveOneOut(path: PenaltyPath, index: number): Float64Array {
  const { columns, labels, kind, deviations } = path.problem;
  const solution = path.at(index);
  const active = activeColumns(solution);
  const rows = transpose(columns, active);
  const probabilities = solution.logOdds.map(sigmoid);
  const weights = probabilities.map((p) => p * (1 - p));
  const size = paddedSize(active.length + 1);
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
