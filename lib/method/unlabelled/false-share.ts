// Estimates the share of incoming reports that are false, from the held-out scores of known and unknown texts.
import { mean, sum } from '../solvers/numbers.js';
import { binScores, fitMixture } from './mixture.js';

/**
 * - `assumed`: it holds if the known false reports read like the unknown ones.
 * - `supported`: cases drawn by lot agree with it.
 * - `lot`: it is the share among cases drawn by lot, because they disagree with the estimate or there is none.
 * - `unknown`: the data cannot tell, and it is not used.
 */
export type ShareBasis = 'assumed' | 'supported' | 'lot' | 'unknown';

export interface FalseShare {
  /** Null where the data cannot tell. */
  estimate: number | null;
  /** 95%. */
  interval: [low: number, high: number];
  basis: ShareBasis;
  /**
   * Why the data cannot tell. `alike`: the known false texts cannot be told from the others. `wide`: the interval is too
   * wide. `unlike`: texts labelled true look more suspicious than the unlabelled ones, which are then not a fair sample.
   */
  obstacle?: 'alike' | 'wide' | 'unlike';
  /** The cases drawn by lot that have an outcome. */
  drawn?: { followedUp: number; confirmedFalse: number };
}

/** Rows of each kind with their held-out scores. The first rows are the labelled ones. */
export interface ScoredRows {
  scores: Float64Array;
  /** 1 for a text that is known to be false. */
  known: Uint8Array;
  /** Those of them that stand for all false texts. Where there are enough others, not those that a score picked out. */
  typical: Uint8Array;
  /** The row's weight among the incoming reports. */
  incoming: Float64Array;
  labelled: number;
}

const SHARES = Array.from({ length: 181 }, (_, step) => step / 200);
/** Half the 95% point of chi-squared with one degree of freedom. */
const LIKELIHOOD_DROP = 1.92;
export const MAX_INTERVAL_WIDTH = 0.35;
/** In standard errors: once in 200 tries, where folds share training rows as in `chanceAuc`. */
const CLEAR = 2.58 * Math.SQRT2;

function scoresHigher(some: Float64Array, others: Float64Array): boolean {
  const centre = mean(others);
  const variance = mean(others.map((score) => (score - centre) ** 2));
  return mean(some) - centre > CLEAR * Math.sqrt(variance * (1 / some.length + 1 / others.length));
}

/** The share of incoming reports that are known to be false. The real share is no lower. */
export const knownShare = ({ known, incoming }: ScoredRows): number =>
  sum(incoming.filter((_, row) => known[row])) / sum(incoming);

/**
 * The maximum of the mixture's likelihood, with the profile-likelihood interval. Incoming reports take part without
 * their labels: those that were followed up were chosen for their scores, and only with the rest are they a fair sample.
 */
export function estimateFalseShare(rows: ScoredRows): FalseShare {
  const { scores, known, typical, incoming, labelled } = rows;
  const binned = binScores(scores, typical, incoming);
  const least = knownShare(rows);
  const fits = [least, ...SHARES.filter((share) => share > least)].map((share) => fitMixture(binned, share));
  const best = fits.reduce((a, b) => (b.logLikelihood > a.logLikelihood ? b : a));
  const plausible = fits.filter(({ logLikelihood }) => logLikelihood >= best.logLikelihood - LIKELIHOOD_DROP);
  const [low, high] = [plausible[0].share - SHARES[1] / 2, plausible[plausible.length - 1].share + SHARES[1] / 2];
  const interval: FalseShare['interval'] = [Math.max(least, low), Math.min(1, high)];

  const unlabelled = scores.subarray(labelled);
  const trueFromElsewhere = scores.filter((_, row) => !known[row] && incoming[row] === 0);
  const unknown = (obstacle: FalseShare['obstacle']): FalseShare => ({
    estimate: null,
    interval: obstacle === 'wide' ? interval : [least, 1],
    basis: 'unknown',
    obstacle,
  });
  const deceptive = scores.filter((_, row) => known[row]);
  if (scoresHigher(trueFromElsewhere, unlabelled)) return unknown('unlike');
  if (
    !scoresHigher(
      deceptive,
      scores.filter((_, row) => !known[row]),
    )
  )
    return unknown('alike');
  return high - low > MAX_INTERVAL_WIDTH ? unknown('wide') : { estimate: best.share, interval, basis: 'assumed' };
}
