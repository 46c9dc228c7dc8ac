import { addLine, type Sparse } from '../../features/sparse.js';
import { bestOnPath } from '../leave-one-out.js';
import { PenalisedLogistic } from '../penalised-logistic.js';
import { PenaltyPath } from '../penalty-path.js';
import type { Learned } from './learner.js';

/** Ridge logistic regression at the best of 100 penalties. It predicts log-odds. */
export function fitRidge(columns: Sparse, labels: Uint8Array): Learned {
  const { intercept, coefficients } = bestOnPath(new PenaltyPath(new PenalisedLogistic(columns, labels, 'ridge')));
  return {
    rule: { form: 'linear', intercept, weights: [...coefficients] },
    predict(table) {
      const logOdds = new Float64Array(table.width).fill(intercept);
      for (const [j, coefficient] of coefficients.entries()) addLine(table, j, coefficient, logOdds);
      return logOdds;
    },
  };
}
