import { fitSmallLogistic, type Prior, softTargets } from './small-logistic.js';

/** Turns the scores of several models into one calibrated log-odds. */
export interface Stack {
  weights: number[];
  intercept: number;
}

/** The least total weight. It keeps the scores of weak models from becoming constant or reversed. */
const MIN_TOTAL_WEIGHT = 0.02;
/** The precision of the prior that pulls each model's weight towards its share. It matters less as the data grows. */
const PRIOR_PRECISION = 30;
const VAGUE: Prior = { mean: 1, precision: 0.1 };
const fixedAt = (mean: number): Prior => ({ mean, precision: 1e9 });

export function applyStack({ weights, intercept }: Stack, scores: Float64Array[]): Float64Array {
  return scores[0].map((_, i) =>
    weights.reduce((total, weight, model) => total + weight * scores[model][i], intercept),
  );
}

/**
 * Fits a stack to out-of-fold scores: first one slope for their mean weighted by `shares`, then a weight for each
 * input, with that as its prior. Only an input whose share is 0, such as the text's length, may get a negative weight.
 */
export function fitStack(scores: Float64Array[], labels: Uint8Array, shares: number[]): Stack {
  const targets = softTargets(labels);
  const blend = applyStack({ weights: shares, intercept: 0 }, scores);
  const slope = Math.max(fitSmallLogistic([blend], targets, [VAGUE])[0], MIN_TOTAL_WEIGHT);
  let priors = shares.map((share): Prior => ({ mean: share * slope, precision: PRIOR_PRECISION / slope ** 2 }));
  for (;;) {
    const fitted = fitSmallLogistic(scores, targets, priors);
    const weights = [...fitted.subarray(0, -1)];
    if (weights.every((weight, model) => weight > -1e-6 || shares[model] === 0))
      return { weights, intercept: fitted[weights.length] };
    priors = priors.map((prior, model) => (weights[model] < 0 && shares[model] > 0 ? fixedAt(0) : prior));
  }
}
