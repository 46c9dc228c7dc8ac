import { lineCount, type Sparse } from '../features/sparse.js';

export interface Moments {
  means: Float64Array;
  /** Population standard deviations; exactly 0 for a constant column. */
  deviations: Float64Array;
}

/** The mean and spread of each column, zeros included. */
export function momentsOf(columns: Sparse): Moments {
  const { offsets, values, width } = columns;
  const means = new Float64Array(lineCount(columns));
  const deviations = new Float64Array(means.length);
  for (let j = 0; j < means.length; j++) {
    let total = 0;
    let squares = 0;
    for (let k = offsets[j], end = offsets[j + 1]; k < end; k++) {
      total += values[k];
      squares += values[k] * values[k];
    }
    means[j] = total / width;
    const variance = squares / width - means[j] ** 2;
    deviations[j] = variance > (1e-11 * squares) / width ? Math.sqrt(variance) : 0;
  }
  return { means, deviations };
}
