// Compares the false reports found among cases chosen by rank with those found among cases drawn by lot.
import type { Interval } from '../evaluate/bootstrap.js';
import { exactInterval } from '../evaluate/classification.js';
import { differenceInterval } from '../evaluate/flag-rates.js';

export interface Tally {
  followedUp: number;
  confirmedFalse: number;
}

export interface ConfirmedShare extends Tally {
  share: number | null;
  /** Exact, 95%. */
  interval: Interval | null;
}

/** `little`: no gain is shown, and one of `WORTHWHILE_GAIN` is ruled out. */
export const ANSWERS = ['helps', 'worse', 'little', 'too-early'] as const;
export type Answer = (typeof ANSWERS)[number];

/** Ten more false reports in 100 follow-ups. */
export const WORTHWHILE_GAIN = 0.1;

export interface Comparison {
  ranked: ConfirmedShare;
  drawn: ConfirmedShare;
  /** The ranked share less the drawn one. Null until both groups have an outcome. */
  gain: { share: number; interval: Interval } | null;
  answer: Answer;
  /** How many more outcomes would give an answer, if both shares stay about as they are. 0 once there is one. */
  outcomesNeeded: number;
}

export function confirmedShare({ followedUp, confirmedFalse }: Tally): ConfirmedShare {
  if (followedUp === 0) return { followedUp, confirmedFalse, share: null, interval: null };
  const share = confirmedFalse / followedUp;
  return { followedUp, confirmedFalse, share, interval: exactInterval(confirmedFalse, followedUp) };
}

function gainOf(rankedTally: Tally, drawnTally: Tally): Comparison['gain'] {
  const [ranked, drawn] = [rankedTally, drawnTally].map(confirmedShare);
  if (ranked.share === null || drawn.share === null || !ranked.interval || !drawn.interval) return null;
  const interval = differenceInterval(
    { share: ranked.share, interval: ranked.interval },
    { share: drawn.share, interval: drawn.interval },
  );
  return { share: ranked.share - drawn.share, interval };
}

function answerTo(gain: Comparison['gain']): Answer {
  if (!gain) return 'too-early';
  const [low, high] = gain.interval;
  if (low > 0) return 'helps';
  if (high < 0) return 'worse';
  return high < WORTHWHILE_GAIN ? 'little' : 'too-early';
}

/** The new outcomes follow the share so far, drawn towards a half so that the first few promise no quick answer. */
function withMore({ followedUp, confirmedFalse }: Tally, outcomes: number): Tally {
  const share = (confirmedFalse + 1) / (followedUp + 2);
  return { followedUp: followedUp + outcomes, confirmedFalse: confirmedFalse + share * outcomes };
}

function outcomesNeeded(ranked: Tally, drawn: Tally, pilotShare: number): number {
  const isEnough = (more: number): boolean =>
    answerTo(gainOf(withMore(ranked, more * (1 - pilotShare)), withMore(drawn, more * pilotShare))) !== 'too-early';
  let more = 0;
  // The figure is rough, so steps of a twentieth are fine enough.
  while (!isEnough(more)) more = Math.ceil(more * 1.05) + Number(more === 0);
  return more;
}

/** `pilotShare`, above 0 and below 1, is the share of future outcomes that will come from the lot. */
export function doesItHelp(ranked: Tally, drawn: Tally, pilotShare: number): Comparison {
  if (!(pilotShare > 0 && pilotShare < 1))
    throw new RangeError(`A pilot's share is between 0 and 1, not ${pilotShare}.`);
  const gain = gainOf(ranked, drawn);
  return {
    ranked: confirmedShare(ranked),
    drawn: confirmedShare(drawn),
    gain,
    answer: answerTo(gain),
    outcomesNeeded: outcomesNeeded(ranked, drawn, pilotShare),
  };
}
