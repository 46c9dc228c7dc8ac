/**
 * The dual problem of a support vector machine: minimise ½ αᵀQα + linearᵀα with 0 ≤ α ≤ 1 and signsᵀα = 0, where
 * Q is the kernel times the signs. Variable `t` belongs to row `t % rows`, since regression has two for each row.
 */
export interface SvmProblem {
  kernelRow(row: number): Float32Array;
  rows: number;
  signs: Float64Array;
  linear: Float64Array;
}

/** libsvm's stopping tolerance. */
const TOLERANCE = 1e-3;
const MIN_CURVATURE = 1e-12;

/** Sequential minimal optimisation with the second-order choice of pairs (Fan, Chen and Lin, 2005). */
export function solveSvm({ kernelRow, rows, signs, linear }: SvmProblem): { weights: Float64Array; intercept: number } {
  // Each variable is stored multiplied by its sign, so it lies in [0, 1] or [-1, 0]. `pull` is its negative gradient.
  const signed = new Float64Array(signs.length);
  const pull = linear.map((value, t) => -value * signs[t]);
  const ceilings = signs.map((sign) => Math.max(sign, 0));
  for (;;) {
    let up = -1;
    for (let t = 0; t < pull.length; t++) if (signed[t] < ceilings[t] && (up < 0 || pull[t] > pull[up])) up = t;
    const ofUp = kernelRow(up % rows);
    const curvatureWith = (t: number): number => Math.max(2 - 2 * ofUp[t < rows ? t : t - rows], MIN_CURVATURE);
    let [down, bestGain, leastPull] = [-1, 0, pull[up]];
    for (let t = 0; t < pull.length; t++) {
      if (signed[t] <= ceilings[t] - 1 || pull[t] >= pull[up]) continue;
      leastPull = Math.min(leastPull, pull[t]);
      const gain = (pull[up] - pull[t]) ** 2 / curvatureWith(t);
      if (gain > bestGain) {
        down = t;
        bestGain = gain;
      }
    }
    if (pull[up] - leastPull < TOLERANCE) return finish(signed, pull, ceilings, rows);
    const ofDown = kernelRow(down % rows);
    const room = Math.min(ceilings[up] - signed[up], signed[down] - (ceilings[down] - 1));
    const step = Math.min((pull[up] - pull[down]) / curvatureWith(down), room);
    signed[up] = snapped(signed[up] + step);
    signed[down] = snapped(signed[down] - step);
    for (let start = 0; start < pull.length; start += rows) {
      for (let row = 0; row < rows; row++) pull[start + row] -= step * (ofUp[row] - ofDown[row]);
    }
  }
}

/** Snaps to the bound a value that rounding error left just inside it. */
const snapped = (value: number): number => (Math.abs(value - Math.round(value)) < 1e-12 ? Math.round(value) : value);

function finish(
  signed: Float64Array,
  pull: Float64Array,
  ceilings: Float64Array,
  rows: number,
): ReturnType<typeof solveSvm> {
  const weights = new Float64Array(rows);
  let [low, high] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let t = 0; t < signed.length; t++) {
    weights[t % rows] += signed[t];
    if (signed[t] < ceilings[t]) low = Math.max(low, pull[t]);
    if (signed[t] > ceilings[t] - 1) high = Math.min(high, pull[t]);
  }
  return { weights, intercept: (low + high) / 2 };
}
