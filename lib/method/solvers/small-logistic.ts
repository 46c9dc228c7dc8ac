import { factorise, paddedSize, solve } from './cholesky.js';
import { logisticLoss, sigmoid, sum } from './numbers.js';

/** A normal prior on one coefficient. A precision of 0 leaves it free. */
export interface Prior {
  mean: number;
  precision: number;
}

const FREE: Prior = { mean: 0, precision: 0 };

const MAX_STEPS = 50;

function combine(columns: Float64Array[], coefficients: Float64Array): Float64Array {
  const logOdds = new Float64Array(columns[0].length);
  columns.forEach((column, j) => {
    for (let i = 0; i < column.length; i++) logOdds[i] += coefficients[j] * column[i];
  });
  return logOdds;
}

/** Logistic regression on a few dense columns, by Newton's method. The intercept is the last coefficient. */
export function fitSmallLogistic(
  inputs: Float64Array[],
  targets: ArrayLike<number>,
  inputPriors: Prior[],
): Float64Array {
  const columns = [...inputs, new Float64Array(targets.length).fill(1)];
  const priors = [...inputPriors, FREE];
  const count = columns.length;
  const size = paddedSize(count);
  const objective = (at: Float64Array): number =>
    sum(combine(columns, at).map((logOdds, i) => logisticLoss(logOdds, targets[i]))) +
    sum(priors.map(({ mean, precision }, j) => (precision * (at[j] - mean) ** 2) / 2));
  let coefficients = new Float64Array(count);
  let loss = objective(coefficients);
  for (let iteration = 0; iteration < MAX_STEPS; iteration++) {
    const step = Float64Array.from(priors, ({ mean, precision }, j) => precision * (mean - coefficients[j]));
    const hessian = new Float64Array(size * size);
    for (let j = 0; j < count; j++) hessian[j * size + j] = priors[j].precision;
    combine(columns, coefficients).forEach((logOdds, i) => {
      const p = sigmoid(logOdds);
      for (let j = 0; j < count; j++) {
        step[j] += (targets[i] - p) * columns[j][i];
        for (let k = 0; k <= j; k++) hessian[j * size + k] += p * (1 - p) * columns[j][i] * columns[k][i];
      }
    });
    factorise(hessian, size);
    solve(hessian, size, step);
    const [from, before] = [coefficients, loss];
    for (let length = 1; length > 1e-6 && loss === before; length /= 2) {
      const trial = from.map((value, j) => value + length * step[j]);
      const trialLoss = objective(trial);
      if (trialLoss < before) [coefficients, loss] = [trial, trialLoss];
    }
    if (before - loss < 1e-9 * (1 + loss)) break;
  }
  return coefficients;
}

/** Platt's targets: just short of 0 and 1, so that scores which separate the classes still give finite odds. */
export function softTargets(labels: Uint8Array): Float64Array {
  const deceptive = sum(labels);
  const [low, high] = [1 / (labels.length - deceptive + 2), (deceptive + 1) / (deceptive + 2)];
  return new Float64Array(labels).map((label) => (label ? high : low));
}
