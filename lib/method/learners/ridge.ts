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
 * The same for columns that a LASSO chose on these rows. Leaving a row out of the ridge alone cannot undo that choice,
 * and always favours the weakest penalty, so the ridge is held to the training loss of the LASSO.
 */
export const ridgeHeldTo =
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
