// Scores as a mixture of two normal curves of one spread: a higher one for false texts and a lower one for true texts.
import { sum } from '../solvers/numbers.js';

/** Scores counted in equal bins, so that a fit costs the same for any number of texts. */
export interface BinnedScores {
  centres: Float64Array;
  /** The weight of the texts that are known to be false, in each bin. */
  known: Float64Array;
  /** The same for the incoming reports, whose labels the mixture does not look at. */
  incoming: Float64Array;
}

export interface Mixture {
  /** The share of incoming reports that belong to the higher curve. */
  share: number;
  logLikelihood: number;
  /** `slope * score + intercept` is the log of how much likelier a score is for a false text than for a true one. */
  slope: number;
  intercept: number;
}

const BINS = 100;
const STEPS = 40;
const CONVERGED = 1e-7;
/** The share of scores at each end that are drawn in, so that a few extreme ones do not set the spread. */
const CLIPPED = 0.002;
/** The least and most standard deviations between the curves: no order is reversed, and no odds are infinite. */
const SEPARATION = { least: 0.05, most: 4 };

export function binScores(scores: Float64Array, known: ArrayLike<number>, incoming: ArrayLike<number>): BinnedScores {
  const sorted = scores.toSorted();
  const clipped = Math.floor(CLIPPED * sorted.length);
  const low = sorted[clipped];
  const width = Math.max(sorted[sorted.length - 1 - clipped] - low, 1e-6) / (BINS - 1);
  const binned = (weights: ArrayLike<number>): Float64Array => {
    const bins = new Float64Array(BINS);
    scores.forEach((score, i) => {
      bins[Math.min(Math.max(Math.round((score - low) / width), 0), BINS - 1)] += weights[i];
    });
    return bins;
  };
  const centres = new Float64Array(BINS).map((_, bin) => low + bin * width);
  return { centres, known: binned(known), incoming: binned(incoming) };
}

interface Curves {
  ofFalse: number;
  ofTrue: number;
  variance: number;
}

/** The curves that fit best if `doubts` is the share of each bin's incoming reports that are false. */
function curvesFor({ centres, known, incoming }: BinnedScores, doubts: Float64Array): Curves {
  let [deceptive, truthful, falseSum, trueSum, squares] = [0, 0, 0, 0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    // Measured from the first bin, so that large scores lose no precision when they are squared.
    const at = centres[bin] - centres[0];
    const asFalse = known[bin] + doubts[bin] * incoming[bin];
    const asTrue = (1 - doubts[bin]) * incoming[bin];
    deceptive += asFalse;
    truthful += asTrue;
    falseSum += asFalse * at;
    trueSum += asTrue * at;
    squares += (asFalse + asTrue) * at * at;
  }
  const [ofFalse, ofTrue] = [falseSum / Math.max(deceptive, 1e-9), trueSum / Math.max(truthful, 1e-9)];
  // A score can lie anywhere in its bin.
  const withinBins = (centres[1] - centres[0]) ** 2 / 12;
  const variance = (squares - ofFalse * falseSum - ofTrue * trueSum) / (deceptive + truthful) + withinBins;
  return { ofFalse: ofFalse + centres[0], ofTrue: ofTrue + centres[0], variance };
}

/** Fits the curves for a given share of false reports, by expectation-maximisation. */
export function fitMixture(scores: BinnedScores, share: number): Mixture {
  const { centres, known, incoming } = scores;
  const doubts = new Float64Array(BINS);
  // At the start, the highest scores are the false ones.
  for (let bin = BINS - 1, left = share * sum(incoming); left > 0 && bin >= 0; left -= incoming[bin--])
    doubts[bin] = Math.min(1, left / incoming[bin]);
  let curves = curvesFor(scores, doubts);
  let [logLikelihood, before] = [0, Number.NEGATIVE_INFINITY];
  for (let step = 0; step < STEPS; step++) {
    const { ofFalse, ofTrue, variance } = curves;
    const [logShare, logRest, logVariance] = [Math.log(share), Math.log1p(-share), Math.log(variance)];
    logLikelihood = 0;
    for (let bin = 0; bin < BINS; bin++) {
      const density = -((centres[bin] - ofFalse) ** 2 / variance + logVariance) / 2;
      const asFalse = logShare + density;
      const asTrue = logRest - ((centres[bin] - ofTrue) ** 2 / variance + logVariance) / 2;
      const either = Math.max(asFalse, asTrue) + Math.log1p(Math.exp(-Math.abs(asFalse - asTrue)));
      doubts[bin] = Math.exp(asFalse - either);
      logLikelihood += known[bin] * density + incoming[bin] * either;
    }
    curves = curvesFor(scores, doubts);
    if (Math.abs(logLikelihood - before) < CONVERGED) break;
    before = logLikelihood;
  }
  const { ofFalse, ofTrue, variance } = curves;
  const deviation = Math.sqrt(variance);
  const slope = Math.min(Math.max((ofFalse - ofTrue) / deviation, SEPARATION.least), SEPARATION.most) / deviation;
  return { share, logLikelihood, slope, intercept: (-slope * (ofFalse + ofTrue)) / 2 };
}
