import { type Sparse, transpose } from '../features/sparse.js';
import { mean, pick } from '../solvers/numbers.js';
import { solveSvm } from '../solvers/smo.js';
import { type Learned, regressionLogOdds } from './learner.js';
import { kernelSum, radialKernel, radialScales } from './radial-kernel.js';

/** Time and memory grow with the square of the rows, so a larger corpus is sampled. */
const MAX_SVM_ROWS = 5000;
const EPSILON = 0.1;

export interface Machine {
  /** The table that it was fitted to. A row with a weight is a support vector. */
  columns: Sparse;
  scales: Float64Array;
  weights: Float64Array;
  intercept: number;
  kernelRow(row: number): Float32Array;
}

type Targets = (labels: Uint8Array) => { signs: Float64Array; linear: Float64Array };

/** Evenly spaced rows, but always the first of each class. */
function sampleRows(labels: Uint8Array): Int32Array {
  const size = Math.min(labels.length, MAX_SVM_ROWS);
  const spaced = Array.from({ length: size }, (_, i) => Math.floor((i * labels.length) / size));
  return Int32Array.from(new Set([...spaced, labels.indexOf(0), labels.indexOf(1)]));
}

function fitMachine(table: Sparse, labels: Uint8Array, targets: Targets): Machine {
  const rows = sampleRows(labels);
  const columns = transpose(transpose(table), rows);
  const scales = radialScales(columns);
  const kernel = radialKernel(columns, columns, scales);
  const cache = new Array<Float32Array | undefined>(rows.length);
  const kernelRow = (row: number): Float32Array => {
    cache[row] ??= kernel(row);
    return cache[row];
  };
  return { columns, scales, kernelRow, ...solveSvm({ kernelRow, rows: rows.length, ...targets(pick(labels, rows)) }) };
}

const decide = ({ columns, weights, scales, intercept }: Machine, table: Sparse): Float64Array =>
  kernelSum(columns, weights, scales, table).map((value) => value + intercept);

/** e1071's C-classification with its defaults: a radial kernel, standardised columns, C = 1 and γ = 1/p. */
export function fitClassifyingMachine(columns: Sparse, labels: Uint8Array): Machine {
  return fitMachine(columns, labels, (sampled) => ({
    signs: new Float64Array(sampled).map((label) => 2 * label - 1),
    linear: new Float64Array(sampled.length).fill(-1),
  }));
}

/** The SVM of the DeCour paper. It predicts decision values, positive for false. */
export function fitSvmClassifier(columns: Sparse, labels: Uint8Array): Learned {
  const machine = fitClassifyingMachine(columns, labels);
  return { predict: (table) => decide(machine, table) };
}

/** The SVM of the VeriPol paper: ε-regression on the standardised labels, as e1071 does it. It predicts log-odds. */
export function fitSvmRegression(columns: Sparse, labels: Uint8Array): Learned {
  const rate = mean(labels);
  const deviation = Math.sqrt((rate * (1 - rate) * labels.length) / (labels.length - 1));
  const machine = fitMachine(columns, labels, (sampled) => {
    const signs = new Float64Array(2 * sampled.length).fill(1).fill(-1, sampled.length);
    return {
      signs,
      linear: signs.map((sign, t) => EPSILON - (sign * (sampled[t % sampled.length] - rate)) / deviation),
    };
  });
  return { predict: (table) => decide(machine, table).map((value) => regressionLogOdds(rate + deviation * value)) };
}
