import { addLine, indices, lineCount, type Sparse, transpose } from '../features/sparse.js';
import { momentsOf } from '../solvers/moments.js';
import { priorLogOdds } from '../solvers/numbers.js';
import type { Learned } from './learner.js';

/** What e1071 puts in place of a deviation or a density of zero. */
const FLOOR = 0.001;

function logDensity(value: number, mean: number, deviation: number): number {
  const density = Math.exp(-(((value - mean) / deviation) ** 2) / 2) / (deviation * Math.sqrt(2 * Math.PI));
  return Math.log(density || FLOOR);
}

/** Gaussian naive Bayes, as e1071's `naiveBayes`. It predicts log-odds. */
export function fitBayes(columns: Sparse, labels: Uint8Array): Learned {
  const rows = transpose(columns);
  const [truthful, deceptive] = [0, 1].map((label) => {
    const ofClass = transpose(
      rows,
      indices(labels.length).filter((row) => labels[row] === label),
    );
    const { means, deviations } = momentsOf(ofClass);
    const unbiased = deviations.map((deviation) => deviation * Math.sqrt(ofClass.width / (ofClass.width - 1)) || FLOOR);
    return (j: number, value: number): number => logDensity(value, means[j], unbiased[j]);
  });
  return {
    predict(table) {
      const logOdds = new Float64Array(table.width).fill(priorLogOdds(labels));
      const values = new Float64Array(table.width);
      for (let j = 0; j < lineCount(table); j++) {
        addLine(table, j, 1, values.fill(0));
        for (let i = 0; i < values.length; i++) logOdds[i] += deceptive(j, values[i]) - truthful(j, values[i]);
      }
      return logOdds;
    },
  };
}
