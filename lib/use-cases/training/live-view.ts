// What the live model makes of a candidate's training rows. No I/O.

import type { ColumnErrors } from '../../method/evaluate/subgroups.js';
import type { Statement } from '../../method/features/types.js';
import type { Model } from '../../method/model/model.js';
import type { Priority, ScoringPolicy } from '../../method/model/score-types.js';
import { logOddsOf } from '../../method/model/score-types.js';
import type { Scorer } from '../../method/model/scorer.js';
import { type Cutoffs, FLAGGED_TRUTHFUL } from '../../method/unlabelled/cutoffs.js';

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
  /** As the queue would have it, with the collection's own cut-offs. */
  priority: Priority;
}

export interface LiveView {
  /** By row id, without the rows that it abstains on. */
  rows: Record<string, LiveRow>;
  /** Its held-out flags by declared attribute, and the collection's own cut-offs if they were at those. */
  evaluated?: { byGroup: ColumnErrors[]; cutoffs?: Cutoffs };
  /** Its own held-out figures, if it passed the gate. Otherwise it is no standard to hold a candidate to. */
  record?: { auc: number; rows: number; isAgainstUnlabelled: boolean; missedShare: number };
}

const MAX_ROWS = 5000;

/** The rows should come with the newest labels first, since only so many are scored. */
export function viewOfLive(
  { model, scorer }: { model: Model; scorer: Scorer },
  hasPassedGate: boolean,
  rows: (Statement & Standing & { id: string })[],
  { cutoffs, expectedFalseRate }: ScoringPolicy = {},
): LiveView {
  const scored = rows.slice(0, MAX_ROWS).flatMap((row) => {
    const { id, isUnseen, isTrusted, newWith } = row;
    const score = scorer.score(row, { cutoffs, expectedFalseRate });
    const { modelProbability, priority } = score;
    const logOdds = logOddsOf(score);
    return modelProbability === null
      ? []
      : [[id, { isUnseen, isTrusted, newWith, logOdds, isLow: modelProbability <= model.cutoffs.medium, priority }]];
  });
  const { evaluation, counts } = model.card;
  const evaluated = evaluation && {
    byGroup: evaluation.errorRates.filter(({ declared }) => declared),
    cutoffs: evaluation.flags?.cutoffs,
  };
  if (!hasPassedGate || !evaluation) return { rows: Object.fromEntries(scored), evaluated };
  const atMedium = evaluation.roc.findLast(({ falsePositiveRate }) => falsePositiveRate <= FLAGGED_TRUTHFUL.medium);
  return {
    rows: Object.fromEntries(scored),
    evaluated,
    record: {
      auc: evaluation.auc,
      rows: counts.rows,
      isAgainstUnlabelled: evaluation.against === 'unlabelled',
      missedShare: 1 - (evaluation.incoming?.medium.deceptive ?? atMedium?.sensitivity ?? 0),
    },
  };
}
