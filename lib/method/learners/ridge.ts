import { addLine, type Sparse } from '../features/sparse.js';
import { bestOnPath, matchingOnPath } from '../solvers/choose-penalty.js';
import { PenalisedLogistic, type Solution } from '../solvers/penalised-logistic.js';
import { PenaltyPath } from '../solvers/penalty-path.js';
import type { Learned, Learner } from './learner.js';

const ridgePath = (columns: Sparse, labels: Uint8Array): PenaltyPath =>
  new PenaltyPath(new PenalisedLogistic(columns, labels, 'ridge'));

/** Ridge logistic regression at the best of 100 penalties. It predicts log-odds. */
export const fitRidge: Learner = (columns, labels) => linearLearned(bestOnPath(ridgePath(columns, labels)));

/**
 * Ridge regression for columns that a LASSO selected on these same rows. Cross-validating the ridge alone would ignore
 * that selection and always pick the weakest penalty, so the penalty is chosen to match the LASSO's training loss.
 */
export const ridgeMatchingLoss =
  (loss: number): Learner =>
  (columns, labels) =>
    linearLearned(matchingOnPath(ridgePath(columns, labels), loss));

function linearLearned({ intercept, coefficients }: Solution): Learned {
  return {
    rule: { form: 'linear', intercept, weights: [...coefficients] },
    predict(table) {
      const logOdds = new Float64Array(table.width).fill(intercept);
      for (const [j, coefficient] of coefficients.entries()) addLine(table, j, coefficient, logOdds);
      return logOdds;
    },
  };
}
