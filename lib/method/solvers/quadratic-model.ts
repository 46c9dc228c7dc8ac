import { addLine, dot, lineCount, type Sparse } from '../features/sparse.js';
import { sigmoid } from './numbers.js';

/** The L1 and L2 penalty weights on the standardised coefficients, relative to the summed loss. */
export interface Penalty {
  l1: number;
  l2: number;
}

const MIN_WEIGHT = 1e-5;
/** The IRLS weights are reused until they have changed by this share. */
const STALE = 0.08;

/**
 * The quadratic (IRLS) approximation of the logistic loss around a solution. Centring and the optimal intercept are
 * handled implicitly in the sums, so that the columns stay sparse.
 */
export class QuadraticModel {
  readonly residuals: Float64Array;
  readonly weights: Float64Array;
  private readonly currentWeights: Float64Array;
  private readonly weighted: Sparse;
  private readonly weightedSums: Float64Array;
  /** NaN until the column has been measured under the present weights. */
  private readonly curvatures: Float64Array;
  private totalWeight = 0;
  private totalResidual = 0;

  constructor(
    private readonly columns: Sparse,
    private readonly labels: Uint8Array,
    private readonly deviations: Float64Array,
  ) {
    [this.residuals, this.weights, this.currentWeights] = [1, 2, 3].map(() => new Float64Array(labels.length));
    [this.weightedSums, this.curvatures] = [1, 2].map(() => new Float64Array(lineCount(columns)));
    this.weighted = { ...columns, values: new Float64Array(columns.values.length) };
  }

  /** The distance of the intercept from its optimum. */
  get shift(): number {
    return this.totalResidual / this.totalWeight;
  }

  get interceptGain(): number {
    return this.shift * this.totalResidual;
  }

  /** Recomputes the residuals. The weights affect only the step sizes, so they are kept if they have changed little. */
  moveTo(logOdds: Float64Array, keepWeights: boolean): void {
    const { labels, weights, currentWeights, residuals } = this;
    let drift = 0;
    let totalWeight = 0;
    let totalResidual = 0;
    for (let i = 0; i < labels.length; i++) {
      const p = sigmoid(logOdds[i]);
      currentWeights[i] = Math.max(p * (1 - p), MIN_WEIGHT);
      residuals[i] = labels[i] - p;
      drift += Math.abs(currentWeights[i] - weights[i]);
      totalWeight += currentWeights[i];
      totalResidual += residuals[i];
    }
    this.totalResidual = totalResidual;
    if (keepWeights && drift < STALE * totalWeight) return;
    weights.set(currentWeights);
    this.totalWeight = totalWeight;
    this.curvatures.fill(Number.NaN);
  }

  private measure(j: number): void {
    const { offsets, ids, values } = this.columns;
    const { weights } = this;
    const weighted = this.weighted.values;
    let sum = 0;
    let squares = 0;
    for (let k = offsets[j], end = offsets[j + 1]; k < end; k++) {
      const value = values[k];
      const product = weights[ids[k]] * value;
      weighted[k] = product;
      sum += product;
      squares += product * value;
    }
    this.weightedSums[j] = sum;
    this.curvatures[j] = squares - (sum * sum) / this.totalWeight;
  }

  /** The best change to one coefficient, given the product of its column with the residuals. */
  bestChange(j: number, product: number, coefficient: number, { l1, l2 }: Penalty): number {
    if (Number.isNaN(this.curvatures[j])) this.measure(j);
    const deviation = this.deviations[j];
    const pull = product - this.shift * this.weightedSums[j] + this.curvatures[j] * coefficient;
    const excess = Math.max(Math.abs(pull) - l1 * deviation, 0);
    return (pull < 0 ? -excess : excess) / (this.curvatures[j] + l2 * deviation * deviation) - coefficient;
  }

  /** The size of a change, in the units of glmnet's test of convergence. */
  gainOf(j: number, change: number): number {
    return this.curvatures[j] * change * change;
  }

  /** Updates each coefficient in turn, and returns the greatest gain. */
  sweep(working: number[], coefficients: Float64Array, penalty: Penalty): number {
    const { columns, weighted, residuals, weightedSums } = this;
    let greatest = 0;
    for (let w = 0; w < working.length; w++) {
      const j = working[w];
      const change = this.bestChange(j, dot(columns, j, residuals), coefficients[j], penalty);
      if (change === 0) continue;
      coefficients[j] += change;
      addLine(weighted, j, -change, residuals);
      this.totalResidual -= change * weightedSums[j];
      greatest = Math.max(greatest, this.gainOf(j, change));
    }
    return greatest;
  }
}
