import { addLine, dot, lineCount, type Sparse } from '../features/sparse.js';
import { momentsOf } from './moments.js';
import { mean, priorLogOdds, sigmoid } from './numbers.js';

export type PenaltyKind = 'lasso' | 'ridge';

/** Coefficients on the columns' own scale, and the log-odds that they give the training rows. */
export interface Solution {
  intercept: number;
  coefficients: Float64Array;
  logOdds: Float64Array;
}

/** As glmnet's `thresh`: no coordinate may have more than this share of the null deviance left to gain. */
const TOLERANCE = 1e-7;
/** A column this close to entering is worked on from the start, which saves a second pass over all of them. */
const NEARLY_ACTIVE = 0.95;
const LEAST_WEIGHT = 1e-5;
const MOST_NEWTON_STEPS = 100;
const MOST_SWEEPS = 1000;
/** A Newton step that moves a row's log-odds by more is cut short, so a poor start cannot diverge. */
const LONGEST_MOVE = 4;

/**
 * Logistic regression with glmnet's objective: the mean loss, plus a LASSO or ridge penalty on the coefficients of the
 * standardised columns. Each Newton step is solved by coordinate descent on the columns that are or may become active.
 * Columns stay sparse: centring and scaling are done in the sums.
 */
export class PenalisedLogistic {
  readonly deviations: Float64Array;
  private readonly threshold: number;
  private readonly weights: Float64Array;
  private readonly residuals: Float64Array;
  /** Of the summed log-likelihood, at the last solution. */
  private readonly gradient: Float64Array;
  private readonly weightedSums: Float64Array;
  private readonly curvatures: Float64Array;
  private totalWeight = 0;
  private totalResidual = 0;
  private solvedPenalty: number;
  /** The least LASSO penalty at which every coefficient is zero. */
  readonly greatestPenalty: number;
  sweeps = 0;
  checks = 0;

  constructor(
    readonly columns: Sparse,
    readonly labels: Uint8Array,
    readonly kind: PenaltyKind,
  ) {
    const [rows, size, rate] = [labels.length, lineCount(columns), mean(labels)];
    this.deviations = momentsOf(columns).deviations;
    this.threshold = -2 * TOLERANCE * rows * (rate * Math.log(rate) + (1 - rate) * Math.log1p(-rate));
    this.weights = new Float64Array(rows);
    this.residuals = new Float64Array(labels).map((label) => label - rate);
    this.gradient = new Float64Array(size).map((_, j) => dot(columns, j, this.residuals));
    this.weightedSums = new Float64Array(size);
    this.curvatures = new Float64Array(size);
    this.greatestPenalty = this.deviations.reduce(
      (greatest, deviation, j) =>
        deviation ? Math.max(greatest, Math.abs(this.gradient[j]) / deviation / rows) : greatest,
      0,
    );
    this.solvedPenalty = this.greatestPenalty;
  }

  nullSolution(): Solution {
    const intercept = priorLogOdds(this.labels);
    const logOdds = new Float64Array(this.labels.length).fill(intercept);
    return { intercept, logOdds, coefficients: new Float64Array(this.deviations.length) };
  }

  /** Moves `solution` to the optimum. It ends only once every column has passed the optimality conditions. */
  solve(penalty: number, solution: Solution): Solution {
    const [l1, l2] = this.kind === 'lasso' ? [penalty * this.labels.length, 0] : [0, penalty * this.labels.length];
    const entry = this.kind === 'lasso' ? NEARLY_ACTIVE * this.solvedPenalty * this.labels.length : -1;
    let working = this.workingSet(solution, entry);
    this.linearise(solution);
    for (let step = 0; step < MOST_NEWTON_STEPS; step++) {
      const gain = this.newtonStep(working, solution, l1, l2);
      this.linearise(solution);
      // After a long step the quadratic model is stale, and a check of all columns would be wasted.
      if (gain > 1e4 * this.threshold) continue;
      if (this.isOptimal(solution, l1, l2)) break;
      working = this.workingSet(solution, this.kind === 'lasso' ? NEARLY_ACTIVE * l1 : -1);
    }
    this.solvedPenalty = penalty;
    return solution;
  }

  private workingSet({ coefficients }: Solution, entry: number): number[] {
    const { deviations, gradient } = this;
    const working: number[] = [];
    for (let j = 0; j < deviations.length; j++) {
      if (deviations[j] > 0 && (coefficients[j] !== 0 || Math.abs(gradient[j]) > entry * deviations[j]))
        working.push(j);
    }
    return working;
  }

  private linearise({ logOdds }: Solution): void {
    const { labels, weights, residuals } = this;
    let totalWeight = 0;
    let totalResidual = 0;
    for (let i = 0; i < labels.length; i++) {
      const p = sigmoid(logOdds[i]);
      weights[i] = Math.max(p * (1 - p), LEAST_WEIGHT);
      residuals[i] = labels[i] - p;
      totalWeight += weights[i];
      totalResidual += residuals[i];
    }
    this.totalWeight = totalWeight;
    this.totalResidual = totalResidual;
  }

  private measure(j: number): void {
    const { offsets, ids, values } = this.columns;
    const { weights } = this;
    let sum = 0;
    let squares = 0;
    for (let k = offsets[j], end = offsets[j + 1]; k < end; k++) {
      const weighted = weights[ids[k]] * values[k];
      sum += weighted;
      squares += weighted * values[k];
    }
    this.weightedSums[j] = sum;
    this.curvatures[j] = squares - (sum * sum) / this.totalWeight;
  }

  /** Updates each coordinate in turn, with the intercept always at its best, and returns the greatest gain. */
  private sweep(working: number[], coefficients: Float64Array, l1: number, l2: number): number {
    const { columns, weights, residuals, deviations, weightedSums, curvatures, totalWeight } = this;
    const { offsets, ids, values } = columns;
    let totalResidual = this.totalResidual;
    let greatest = 0;
    this.sweeps++;
    for (const j of working) {
      const gradient = dot(columns, j, residuals) - (totalResidual * weightedSums[j]) / totalWeight;
      const pull = gradient + curvatures[j] * coefficients[j];
      const excess = Math.max(Math.abs(pull) - l1 * deviations[j], 0);
      const next = (pull < 0 ? -excess : excess) / (curvatures[j] + l2 * deviations[j] * deviations[j]);
      const change = next - coefficients[j];
      if (change === 0) continue;
      coefficients[j] = next;
      for (let k = offsets[j], end = offsets[j + 1]; k < end; k++)
        residuals[ids[k]] -= change * values[k] * weights[ids[k]];
      totalResidual -= change * weightedSums[j];
      greatest = Math.max(greatest, curvatures[j] * change * change);
    }
    this.totalResidual = totalResidual;
    return greatest;
  }

  /** Returns the weighted square of the move in log-odds. */
  private newtonStep(working: number[], solution: Solution, l1: number, l2: number): number {
    const { coefficients, logOdds } = solution;
    const { weights, residuals } = this;
    const [residualsBefore, before] = [residuals.slice(), working.map((j) => coefficients[j])];
    for (const j of working) this.measure(j);
    for (let sweeps = 0; sweeps < MOST_SWEEPS && this.sweep(working, coefficients, l1, l2) > this.threshold; ) sweeps++;
    const shift = this.totalResidual / this.totalWeight;
    const moves = residualsBefore;
    let longest = LONGEST_MOVE;
    let gain = 0;
    for (let i = 0; i < moves.length; i++) {
      moves[i] = (residualsBefore[i] - residuals[i]) / weights[i] + shift;
      longest = Math.max(longest, Math.abs(moves[i]));
      gain += weights[i] * moves[i] * moves[i];
    }
    const length = LONGEST_MOVE / longest;
    for (let i = 0; i < moves.length; i++) logOdds[i] += length * moves[i];
    solution.intercept += length * shift;
    if (length < 1)
      for (const [i, j] of working.entries()) coefficients[j] = before[i] + length * (coefficients[j] - before[i]);
    return gain;
  }

  private isOptimal({ coefficients }: Solution, l1: number, l2: number): boolean {
    const { columns, residuals, deviations, gradient, curvatures, weightedSums, threshold } = this;
    const shift = this.totalResidual / this.totalWeight;
    let optimal = shift * this.totalResidual <= threshold;
    this.checks++;
    for (let j = 0; j < deviations.length; j++) {
      if (deviations[j] === 0) continue;
      gradient[j] = dot(columns, j, residuals);
      if (coefficients[j] === 0) {
        if (Math.abs(gradient[j]) <= l1 * deviations[j]) continue;
        this.measure(j);
      }
      const ridge = l2 * deviations[j] * deviations[j];
      const sign = Math.sign(coefficients[j] || gradient[j]);
      const slope = gradient[j] - shift * weightedSums[j] - sign * l1 * deviations[j] - ridge * coefficients[j];
      if (curvatures[j] * (slope / (curvatures[j] + ridge)) ** 2 > threshold) optimal = false;
    }
    return optimal;
  }

  /** A start on the line through two solutions: `first` at 0 and `second` at 1. No LASSO coefficient changes sign. */
  along(first: Solution, second: Solution, place: number): Solution {
    const blend = (a: number, b: number): number => a + place * (b - a);
    const logOdds = new Float64Array(first.logOdds.length);
    for (let i = 0; i < logOdds.length; i++) logOdds[i] = blend(first.logOdds[i], second.logOdds[i]);
    const coefficients = new Float64Array(first.coefficients.length);
    for (let j = 0; j < coefficients.length; j++) {
      const value = blend(first.coefficients[j], second.coefficients[j]);
      if (value === 0) continue;
      if (this.kind === 'lasso' && value * second.coefficients[j] <= 0) addLine(this.columns, j, -value, logOdds);
      else coefficients[j] = value;
    }
    return { intercept: blend(first.intercept, second.intercept), coefficients, logOdds };
  }
}
