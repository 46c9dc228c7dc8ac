import { rankKeys } from '../recipes/common/partition.js';
import { sum } from '../solvers/numbers.js';
import { seededRandom } from '../solvers/random.js';
import { auc, type Numbers, rank, weightedAuc } from './auc.js';
import { aucStandardError } from './delong.js';

export type Interval = [low: number, high: number];

const RESAMPLES = 1000;
const NORMAL_95 = 1.96;

/**
 * The 95% bootstrap interval of a statistic, resampling whole groups. The statistic gets how often each row was drawn.
 */
function resampleGroups(groups: string[], seed: number, statistic: (weights: Int32Array) => number): Interval {
  const ranks = rankKeys(groups, seed);
  const draws = new Int32Array(new Set(ranks).size);
  const weights = new Int32Array(ranks.length);
  const random = seededRandom(seed);
  const values = new Float64Array(RESAMPLES)
    .map(() => {
      draws.fill(0);
      for (let i = 0; i < draws.length; i++) draws[Math.floor(random() * draws.length)]++;
      for (let row = 0; row < ranks.length; row++) weights[row] = draws[ranks[row]];
      return statistic(weights);
    })
    .filter(Number.isFinite)
    .sort();
  const tail = Math.floor(values.length * 0.025);
  return [values[tail], values[values.length - 1 - tail]];
}

/** A bootstrap over groups, widened to at least DeLong's interval: with few groups, the bootstrap can be too narrow. */
export function aucInterval(labels: Uint8Array, groups: string[], scores: Numbers, seed: number): Interval {
  const ranking = rank(scores);
  const [low, high] = resampleGroups(groups, seed, (weights) => weightedAuc(ranking, labels, weights));
  const [area, margin] = [auc(labels, scores), NORMAL_95 * aucStandardError(labels, scores)];
  return [Math.max(0, Math.min(low, area - margin)), Math.min(1, Math.max(high, area + margin))];
}

/**
 * The AUC that shuffled labels exceed about once in 200 tries. Cross-validation folds share training rows, which makes
 * the spread of their pooled AUC about √2 times that of independent guesses.
 */
export function chanceAuc(labels: Uint8Array): number {
  const deceptive = sum(labels);
  const independent = Math.sqrt((labels.length + 1) / (12 * deceptive * (labels.length - deceptive)));
  return Math.min(1, 0.5 + 2.58 * Math.SQRT2 * independent);
}

/** The AUC of `first` minus that of `second` on the same rows, with its 95% interval over groups. */
export function pairedAucBootstrap(
  labels: Numbers,
  groups: string[],
  first: Numbers,
  second: Numbers,
  seed: number,
): { difference: number; low: number; high: number } {
  const [a, b] = [rank(first), rank(second)];
  const [low, high] = resampleGroups(groups, seed, (w) => weightedAuc(a, labels, w) - weightedAuc(b, labels, w));
  return { difference: auc(labels, first) - auc(labels, second), low, high };
}
