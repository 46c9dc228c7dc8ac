import { fitSmallLogistic, type Prior, softTargets } from './small-logistic.js';

/** Turns the scores of several models into one calibrated log-odds. */
export interface Stack {
  weights: number[];
  intercept: number;
}

/** Even scores that look like noise keep a little weight, so that texts are still ranked and never in reverse. */
const MIN_TOTAL_WEIGHT = 0.02;
/** How firmly the models are held to their shares. Little data leaves them there; much data moves them. */
const FIRMNESS = 30;
const VAGUE: Prior = { mean: 1, precision: 0.1 };
const fixedAt = (mean: number): Prior => ({ mean, precision: 1e9 });

export function applyStack({ weights, intercept }: Stack, scores: Float64Array[]): Float64Array {
  return scores[0].map((_, i) =>
    weights.reduce((total, weight, model) => total + weight * scores[model][i], intercept),
  );
}

/**
 * Fits a stack to held-out scores: first one slope for their mean under `shares`, then a weight for each near that.
 * Only an input with no share, which is a plain measure and not a model, may get a negative weight.
 */
export function fitStack(scores: Float64Array[], labels: Uint8Array, shares: number[]): Stack {
  const targets = softTargets(labels);
  const blend = applyStack({ weights: shares, intercept: 0 }, scores);
  const slope = Math.max(fitSmallLogistic([blend], targets, [VAGUE])[0], MIN_TOTAL_WEIGHT);
  let priors = shares.map((share): Prior => ({ mean: share * slope, precision: FIRMNESS / slope ** 2 }));
  for (;;) {
    const fitted = fitSmallLogistic(scores, targets, priors);
    const weights = [...fitted.subarray(0, -1)];
    if (weights.every((weight, model) => weight > -1e-6 || shares[model] === 0))
      return { weights, intercept: fitted[weights.length] };
    priors = priors.map((prior, model) => (weights[model] < 0 && shares[model] > 0 ? fixedAt(0) : prior));
  }
}
