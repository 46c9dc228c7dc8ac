// Checks the estimated share of false reports against cases that were drawn by lot, which need no assumption.
import { exactInterval } from '../evaluate/classification.js';
import { type FalseShare, MAX_INTERVAL_WIDTH } from '../unlabelled/false-share.js';

/** A lot with a wider interval than this agrees with almost any estimate. */
const SUPPORTING_WIDTH = 0.25;

export interface Lot {
  followedUp: number;
  confirmedFalse: number;
  /** The share of incoming reports that no lot could draw, having been decided outside the pilot, and the false part of it. */
  outside: { all: number; deceptive: number };
}

export function checkedByLot(estimated: FalseShare, lot: Lot | undefined): FalseShare {
  if (!lot?.followedUp) return estimated;
  const { outside, ...drawn } = lot;
  const ofAll = (share: number): number => outside.deceptive + (1 - outside.all) * share;
  const interval = exactInterval(drawn.confirmedFalse, drawn.followedUp).map(ofAll) as FalseShare['interval'];
  const [low, high] = interval;
  const { estimate } = estimated;
  const isRuledOut = low > estimated.interval[1] || high < estimated.interval[0];
  if (high - low <= MAX_INTERVAL_WIDTH && (estimate === null || isRuledOut)) {
    return { estimate: ofAll(drawn.confirmedFalse / drawn.followedUp), interval, basis: 'lot', drawn };
  }
  const isSupported = estimate !== null && high - low <= SUPPORTING_WIDTH && estimate >= low && estimate <= high;
  return { ...estimated, ...(isSupported && { basis: 'supported' }), drawn };
}
