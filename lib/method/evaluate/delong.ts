import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { mean, sum } from '../solvers/numbers.js';
import { auc, type Numbers, runs } from './auc.js';

/**
 * DeLong's placement values: for each row, the share of the other class's rows that it is correctly ordered against.
 */
function placements(labels: Uint8Array, scores: Numbers): Float64Array {
  const deceptive = sum(labels);
  const shares = new Float64Array(labels.length);
  for (const { rows, below, here } of runs(labels, scores)) {
    const ofDeceptive = (below[0] + here[0] / 2) / (labels.length - deceptive);
    const ofTruthful = 1 - (below[1] + here[1] / 2) / deceptive;
    for (const row of rows) shares[row] = labels[row] ? ofDeceptive : ofTruthful;
  }
  return shares;
}

function standardError(labels: Uint8Array, shares: Float64Array): number {
  const variances = [0, 1].map((label) => {
    const ofClass = shares.filter((_, row) => labels[row] === label);
    const centre = mean(ofClass);
    return sum(ofClass.map((share) => (share - centre) ** 2)) / Math.max(ofClass.length - 1, 1) / ofClass.length;
  });
  return Math.sqrt(sum(variances));
}

/** DeLong's standard error of an AUC, which takes the rows to be independent. */
export const aucStandardError = (labels: Uint8Array, scores: Numbers): number =>
  standardError(labels, placements(labels, scores));

/** DeLong's two-sided test of two AUCs on the same rows. `z` is positive when `first` is the better. */
export function deLongTest(labels: Uint8Array, first: Numbers, second: Numbers): { z: number; pValue: number } {
  const ofSecond = placements(labels, second);
  const error = standardError(
    labels,
    placements(labels, first).map((share, row) => share - ofSecond[row]),
  );
  const difference = auc(labels, first) - auc(labels, second);
  const z = difference === 0 ? 0 : difference / Math.max(error, Number.EPSILON);
  return { z, pValue: 2 * normalCdf(-Math.abs(z), 0, 1) };
}
