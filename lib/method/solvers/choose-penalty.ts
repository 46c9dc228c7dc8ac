import { activeColumns, approximateLeaveOneOut } from './leave-one-out.js';
import { logisticLoss, mean } from './numbers.js';
import type { Solution } from './penalised-logistic.js';
import { PENALTIES, type PenaltyPath } from './penalty-path.js';

/** The loss changes slowly along the path, so it is measured at every ninth penalty and interpolated between. */
const STRIDE = 9;
/** The cost of a measurement grows with the cube of the number of variables. */
const MAX_SELECTED = 1000;

interface Measurement {
  index: number;
  loss: number;
  standardError: number;
}

function measure(path: PenaltyPath, index: number): Measurement {
  const { labels } = path.problem;
  const losses = approximateLeaveOneOut(path, index).map((logOdds, i) => logisticLoss(logOdds, labels[i]));
  const loss = mean(losses);
  return { index, loss, standardError: Math.sqrt(mean(losses.map((each) => (each - loss) ** 2)) / losses.length) };
}

const bestOf = (measured: Measurement[]): Measurement => measured.reduce((a, b) => (b.loss < a.loss ? b : a));

/** Scans from the strongest penalty, where few columns make it cheap, until the loss rises or too many are active. */
function scanLasso(path: PenaltyPath): Measurement[] {
  const measured = [measure(path, STRIDE)];
  for (
    let index = 2 * STRIDE;
    index < PENALTIES && activeColumns(path.at(index)).length <= MAX_SELECTED;
    index += STRIDE
  ) {
    const { loss: before } = bestOf(measured);
    const latest = measure(path, index);
    measured.push(latest);
    if (latest.loss > before - latest.standardError / 2) break;
  }
  return measured;
}

/**
 * Scans from the weakest penalty, near which the optimum lies for selected variables, until the loss is clearly worse.
 */
function scanRidge(path: PenaltyPath): Measurement[] {
  const measured: Measurement[] = [];
  for (let index = PENALTIES - 1; index >= STRIDE; index -= STRIDE) {
    measured.unshift(measure(path, index));
    const { loss, standardError } = bestOf(measured);
    if (measured[0].loss > loss + standardError) break;
  }
  return measured;
}

/**
 * The one-standard-error rule, glmnet's `lambda.1se`: the solution at the greatest penalty whose leave-one-out log loss
 * is within a standard error of the minimum. It is never the intercept-only model.
 */
export function bestOnPath(path: PenaltyPath): Solution {
  const measured = path.problem.kind === 'lasso' ? scanLasso(path) : scanRidge(path);
  const { loss, standardError } = bestOf(measured);
  const limit = loss + standardError;
  const first = measured.findIndex((each) => each.loss <= limit);
  if (first === 0) return path.at(measured[0].index);
  const [outside, inside] = [measured[first - 1], measured[first]];
  return path.at(Math.ceil(outside.index + (STRIDE * (outside.loss - limit)) / (outside.loss - inside.loss)));
}

export const trainingLoss = ({ logOdds }: Solution, labels: Uint8Array): number =>
  mean(logOdds.map((value, i) => logisticLoss(value, labels[i])));

/** The solution at the greatest penalty whose training loss is at most `target`, or else at the smallest penalty. */
export function matchingOnPath(path: PenaltyPath, target: number): Solution {
  const lossAt = (index: number): number => trainingLoss(path.at(index), path.problem.labels);
  // The first half of a ridge path is almost the intercept-only model, so the search starts after it.
  let index = 6 * STRIDE;
  while (index < PENALTIES - 1 && lossAt(index) > target) index += STRIDE;
  const [outside, inside] = [lossAt(index - STRIDE), lossAt(index)];
  if (inside > target || outside <= target) return path.at(index);
  return path.at(Math.ceil(index - (STRIDE * (target - inside)) / (outside - inside)));
}
