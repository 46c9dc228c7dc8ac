// What the live model makes of a candidate's training rows. No I/O.

import type { Statement } from '../../method/features/types.js';
import type { Model } from '../../method/model/model.js';
import type { Scorer } from '../../method/model/scorer.js';
import { FLAGGED_TRUTHFUL } from '../../method/unlabelled/cutoffs.js';

/** What a row is to the live model. */
export interface Standing {
  /** It cannot have learned from this text with any label. */
  isUnseen?: boolean;
  /** Its grounds do not rest on someone's reading of the text. */
  isTrusted?: boolean;
  /** Set if the label was given or changed after the model was made: the batch that gave it, or '' for a person. */
  newWith?: string;
}

export interface LiveRow extends Standing {
  logOdds: number;
  isLow: boolean;
}

export interface LiveView {
  /** By row id, without the rows that it abstains on. */
  rows: Record<string, LiveRow>;
  /** Its own held-out figures, if it passed the gate. Otherwise it is no standard to hold a candidate to. */
  record?: { auc: number; rows: number; isAgainstUnlabelled: boolean; missedShare: number };
}

const MAX_ROWS = 5000;

/** The rows should come with the newest labels first, since only so many are scored. */
export function viewOfLive(
  { model, scorer }: { model: Model; scorer: Scorer },
  hasPassedGate: boolean,
  rows: (Statement & Standing & { id: string })[],
): LiveView {
  const scored = rows.slice(0, MAX_ROWS).flatMap((row) => {
    const { id, isUnseen, isTrusted, newWith } = row;
    const { modelProbability, priority, intercept, contributions } = scorer.score(row);
    const logOdds = contributions.reduce((total, each) => total + each.logOdds, intercept);
    return modelProbability === null
      ? []
      : [[id, { isUnseen, isTrusted, newWith, logOdds, isLow: priority === 'low' }]];
  });
  const { evaluation, counts } = model.card;
  if (!hasPassedGate || !evaluation) return { rows: Object.fromEntries(scored) };
  const atMedium = evaluation.roc.findLast(({ falsePositiveRate }) => falsePositiveRate <= FLAGGED_TRUTHFUL.medium);
  return {
    rows: Object.fromEntries(scored),
    record: {
      auc: evaluation.auc,
      rows: counts.rows,
      isAgainstUnlabelled: evaluation.against === 'unlabelled',
      missedShare: 1 - (evaluation.incoming?.medium.deceptive ?? atMedium?.sensitivity ?? 0),
    },
  };
}
