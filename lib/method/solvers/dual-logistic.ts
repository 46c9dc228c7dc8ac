import { innerProduct, priorLogOdds, sigmoid } from './numbers.js';

/** Sets `out` to the rows' Gram matrix times `vector`. */
export type GramProduct = (vector: Float64Array, out: Float64Array) => void;

/** The dual form: the weights are the sum of the rows, each multiplied by its factor. */
export interface DualFit {
  factors: Float64Array;
  intercept: number;
}

/** Stops when the gradient's norm is this share of the weights' norm, which bounds their relative error. */
const TOLERANCE = 1e-2;
const MAX_STEPS = 500;

interface Line {
  scores: Float64Array;
  change: Float64Array;
  labels: Uint8Array;
  /** The penalty's first and second derivative along the line. */
  slope: number;
  curvature: number;
}

/** Newton's method for the length of a step and the intercept together, which keeps the intercept unpenalised. */
function searchLine({ scores, change, labels, slope, curvature }: Line, start: number): [number, number] {
  let [length, intercept] = [0, start];
  for (let iteration = 0; iteration < 30; iteration++) {
    let [byLength, byIntercept, ll, li, ii] = [slope + length * curvature, 0, curvature + 1e-300, 0, 1e-9];
    for (let i = 0; i < labels.length; i++) {
      const p = sigmoid(scores[i] + length * change[i] + intercept);
      const weight = p * (1 - p);
      byLength += (p - labels[i]) * change[i];
      byIntercept += p - labels[i];
      ll += weight * change[i] * change[i];
      li += weight * change[i];
      ii += weight;
    }
    const lengthStep = (li * byIntercept - ii * byLength) / (ll * ii - li * li);
    const interceptStep = (-byIntercept - li * lengthStep) / ii;
    // The mean squared change of the log-odds. Where it is far above 1, a full Newton step can overshoot.
    const move = -(lengthStep * byLength + interceptStep * byIntercept) / ii;
    const damping = move > 1 ? 1 / Math.sqrt(move) : 1;
    length += damping * lengthStep;
    intercept += damping * interceptStep;
    if (move < 1e-3) break;
  }
  return [length, intercept];
}

/**
 * Minimises the summed logistic loss plus `penalty / 2` times the squared weights, by conjugate gradients. Every vector
 * has one value for each row, however many terms there are, and a step costs one product with the Gram matrix.
 */
export function fitDualLogistic(gram: GramProduct, labels: Uint8Array, penalty: number, start?: DualFit): DualFit {
  const vector = (): Float64Array => new Float64Array(labels.length);
  const [scores, gradient, gramGradient, previous, direction, change] = Array.from({ length: 6 }, vector);
  const factors = start?.factors.slice() ?? vector();
  let intercept = start?.intercept ?? priorLogOdds(labels);
  if (start) gram(factors, scores);
  let previousSquare = Number.POSITIVE_INFINITY;
  for (let step = 0; step < MAX_STEPS; step++) {
    for (let i = 0; i < labels.length; i++) {
      gradient[i] = factors[i] + (sigmoid(scores[i] + intercept) - labels[i]) / penalty;
    }
    gram(gradient, gramGradient);
    const square = innerProduct(gradient, gramGradient);
    if (square <= TOLERANCE ** 2 * innerProduct(factors, scores) + 1e-18) break;
    const momentum = Math.max(0, (square - innerProduct(previous, gramGradient)) / previousSquare);
    for (let i = 0; i < labels.length; i++) {
      direction[i] = momentum * direction[i] - gradient[i];
      change[i] = momentum * change[i] - gramGradient[i];
    }
    const [slope, curvature] = [penalty * innerProduct(factors, change), penalty * innerProduct(direction, change)];
    const [length, moved] = searchLine({ scores, change, labels, slope, curvature }, intercept);
    intercept = moved;
    for (let i = 0; i < labels.length; i++) {
      factors[i] += length * direction[i];
      scores[i] += length * change[i];
    }
    previous.set(gradient);
    previousSquare = square;
  }
  return { factors, intercept };
}
