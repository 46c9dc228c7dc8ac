import { addLine, type Sparse, sparseOf, transpose } from '../features/sparse.js';
import { factorise, paddedSize, solve } from '../solvers/cholesky.js';
import { innerProduct, mean } from '../solvers/numbers.js';
import type { Learned } from './learner.js';
import { kernelSum, radialKernel } from './radial-kernel.js';
import { fitClassifyingMachine, type Machine } from './svm.js';

/** The least number of distinct support vectors that are averaged into one centre. */
const POOL_SIZE = 5;
const RIDGE = 1e-3;

/** Gathers the support vectors of each class with their nearest neighbours. Too few to fill a pool are dropped. */
function poolsOf({ weights, kernelRow }: Machine, rows: Sparse): number[][] {
  const signatureOf = (row: number): string =>
    [rows.ids, rows.values].map((part) => part.subarray(rows.offsets[row], rows.offsets[row + 1])).join(';');
  return [1, -1].flatMap((sign) => {
    const vectors = [...weights.keys()].filter((row) => weights[row] * sign > 0);
    let left = [...new Map(vectors.map((row) => [signatureOf(row), row])).values()];
    const pools: number[][] = [];
    while (left.length >= POOL_SIZE) {
      const nearness = kernelRow(left[0]);
      const pool = left.toSorted((a, b) => nearness[b] - nearness[a]).slice(0, POOL_SIZE);
      pools.push(pool);
      left = left.filter((row) => !pool.includes(row));
    }
    return pools;
  });
}

/** Least squares with an intercept and a small ridge penalty. */
function fitLeastSquares(inputs: Float64Array[], targets: Float64Array): { weights: Float64Array; intercept: number } {
  const size = paddedSize(inputs.length);
  const means = Float64Array.from(inputs, mean);
  const centred = inputs.map((input, j) => input.map((value) => value - means[j]));
  const products = new Float64Array(size * size);
  for (let a = 0; a < inputs.length; a++) {
    for (let b = 0; b <= a; b++) products[a * size + b] = innerProduct(centred[a], centred[b]) + (a === b ? RIDGE : 0);
  }
  const weights = Float64Array.from(centred, (input) => innerProduct(input, targets));
  factorise(products, size);
  solve(products, size, weights);
  return { weights, intercept: mean(targets) - innerProduct(weights, means) };
}

/**
 * An SVM that is safe to store. A support vector holds one training text's counts, from which a short text could be
 * reconstructed. So the support vectors are replaced by means of several, weighted to approximate the SVM's decision
 * values.
 */
export function fitPooledSvm(table: Sparse, labels: Uint8Array): Learned {
  const machine = fitClassifyingMachine(table, labels);
  const { columns, scales } = machine;
  const rows = transpose(columns);
  const means = poolsOf(machine, rows).map((pool) => {
    const total = new Float64Array(rows.width);
    for (const row of pool) addLine(rows, row, 1, total);
    return [...total.map((value) => value / POOL_SIZE).entries()].filter(([, value]) => value !== 0);
  });
  const centres = transpose(sparseOf(means, rows.width));
  const kernelOfCentre = radialKernel(centres, columns, scales);
  const decisions = machine.weights.map(
    (_, row) => machine.intercept + innerProduct(new Float64Array(machine.kernelRow(row)), machine.weights),
  );
  const { weights, intercept } = fitLeastSquares(
    means.map((_, centre) => new Float64Array(kernelOfCentre(centre))),
    decisions,
  );
  return {
    rule: { form: 'radial', intercept, weights: [...weights], scales: [...scales], centres: means },
    predict: (others) => kernelSum(centres, weights, scales, others).map((value) => value + intercept),
  };
}
