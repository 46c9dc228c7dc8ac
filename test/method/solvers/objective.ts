import { addLine } from '../../../lib/method/features/sparse.js';
import { logisticLoss, mean, sum } from '../../../lib/method/solvers/numbers.js';

/** Worked out from the coefficients alone, so that it does not trust the solver's own log-odds. */
export function logOddsOf({ columns }, { intercept, coefficients }) {
  const logOdds = new Float64Array(columns.width).fill(intercept);
  for (const [j, coefficient] of coefficients.entries()) addLine(columns, j, coefficient, logOdds);
  return logOdds;
}

/** What glmnet minimises. */
export function objectiveOf(path, index) {
  const { labels, kind, deviations } = path.problem;
  const solution = path.at(index);
  const standardised = solution.coefficients.map((coefficient, j) => coefficient * deviations[j]);
  const penalty = sum(standardised.map((value) => (kind === 'lasso' ? Math.abs(value) : value ** 2 / 2)));
  const losses = logOddsOf(path.problem, solution).map((logOdds, i) => logisticLoss(logOdds, labels[i]));
  return mean(losses) + path.penalties[index] * penalty;
}
