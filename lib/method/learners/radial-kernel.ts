import { addLine, lineCount, type Sparse, transpose } from '../features/sparse.js';
import { momentsOf } from '../solvers/moments.js';

/** The weight of each column's squared difference under e1071's defaults: standardised columns and γ = 1/p. */
export function radialScales(columns: Sparse): Float64Array {
  const { deviations } = momentsOf(columns);
  const sampleShare = (columns.width - 1) / columns.width;
  return deviations.map((deviation) => (deviation ? sampleShare / deviation ** 2 / deviations.length : 0));
}

function squaredLengths(columns: Sparse, scales: Float64Array): Float64Array {
  const { offsets, ids, values } = columns;
  const lengths = new Float64Array(columns.width);
  for (let j = 0; j < lineCount(columns); j++) {
    for (let k = offsets[j]; k < offsets[j + 1]; k++) lengths[ids[k]] += scales[j] * values[k] ** 2;
  }
  return lengths;
}

/** Gives the radial kernel between one row of `first` and every row of `second`. Both are tables of columns. */
export function radialKernel(first: Sparse, second: Sparse, scales: Float64Array): (row: number) => Float32Array {
  const { offsets, ids, values } = transpose(first);
  const [firstLengths, secondLengths] = [first, second].map((table) => squaredLengths(table, scales));
  const products = new Float64Array(second.width);
  return (row) => {
    products.fill(0);
    for (let k = offsets[row]; k < offsets[row + 1]; k++) addLine(second, ids[k], scales[ids[k]] * values[k], products);
    const kernel = new Float32Array(second.width);
    for (let i = 0; i < kernel.length; i++)
      kernel[i] = Math.exp(2 * products[i] - firstLengths[row] - secondLengths[i]);
    return kernel;
  };
}

/** The weighted kernels of the rows of `centres`, summed at each row of `table`. */
export function kernelSum(centres: Sparse, weights: Float64Array, scales: Float64Array, table: Sparse): Float64Array {
  const kernelAt = radialKernel(table, centres, scales);
  return new Float64Array(table.width).map((_, row) =>
    kernelAt(row).reduce((total, k, i) => total + k * weights[i], 0),
  );
}
