// Whether a candidate may go live. No I/O.

import type { Evaluation } from '../../method/evaluate/evaluation.js';
import { MAX_ABSTENTION_SHARE } from '../../method/features/abstention.js';
import type { ModelCard } from '../../method/model/model.js';
import { percent } from '../../percent.js';
import type { Gate } from '../../records/models.js';
import type { Collection } from '../../records/settings.js';

/**
 * The candidate's AUC minus the other model's on the same rows, with a 95% interval from a paired bootstrap over
 * groups.
 */
export interface Comparison {
  rows: number;
  difference: number;
  low: number;
  high: number;
}

export interface Evidence {
  counts: ModelCard['counts'];
  evaluation: Pick<Evaluation, 'auc' | 'aucInterval' | 'beatsChance' | 'warnings' | 'abstentionShare'>;
  liveRecipe?: string;
  againstLiveRecipe?: Comparison;
  againstLiveModel?: Comparison;
  promotion: Collection['promotion'];
}

type Check = Gate['checks'][number];

/** With fewer true texts than this, the cut-off for `high`, at 5% of them, would rest on none. */
const ROWS_PER_CLASS = 25;
export const TRUSTED_PER_CLASS = 10;

const figure = (value: number): string => value.toFixed(3);
const inWords = ({ difference, low, high }: Comparison): string =>
  `the AUC differs by ${figure(difference)} (${figure(low)} to ${figure(high)})`;

function enoughRows({ counts: { deceptive, rows }, evaluation: { abstentionShare } }: Evidence): Check {
  if (abstentionShare > MAX_ABSTENTION_SHARE) {
    const reason = `It would abstain on ${percent(abstentionShare)} of its own texts. Check the collection's language, unit and markers.`;
    return { check: 'rows', result: 'refuse', reason };
  }
  return {
    check: 'rows',
    result: Math.min(deceptive, rows - deceptive) >= ROWS_PER_CLASS ? 'pass' : 'refuse',
    reason: `It learned from ${deceptive} false and ${rows - deceptive} other texts; ${ROWS_PER_CLASS} of each are needed.`,
  };
}

function beatsChance({ evaluation: { auc, aucInterval, beatsChance: beats } }: Evidence): Check {
  const reason = `Its AUC of ${figure(auc)} (${aucInterval.map(figure).join(' to ')}) ${beats ? 'beats' : 'does not beat'} chance.`;
  return { check: 'chance', result: beats ? 'pass' : 'refuse', reason };
}

function matchesLiveRecipe({ liveRecipe, againstLiveRecipe: comparison }: Evidence): Check {
  const check = 'live-recipe';
  if (!liveRecipe)
    return { check, result: 'skip', reason: 'No trained model is live, so there is no recipe to compare with.' };
  if (!comparison) return { check, result: 'pass', reason: `It has the live model's recipe, ${liveRecipe}.` };
  const reason = `Against ${liveRecipe} refitted on the same folds, ${inWords(comparison)}.`;
  return { check, result: comparison.high < 0 ? 'refuse' : 'pass', reason };
}

function noGiveaway({ evaluation: { warnings } }: Evidence): Check {
  const phrase = warnings.find(({ kind }) => kind === 'phrase');
  return {
    check: 'phrase',
    result: phrase ? 'hold' : 'pass',
    reason: phrase?.message ?? 'No phrase gives the labels away.',
  };
}

function matchesLiveModel({ againstLiveModel: comparison }: Evidence): Check {
  const check = 'trusted-labels';
  if (!comparison) {
    return {
      check,
      result: 'skip',
      reason: `There are not ${TRUSTED_PER_CLASS} trusted labels of each class that a live model never saw.`,
    };
  }
  const reason = `Against the live model, on ${comparison.rows} trusted labels that it never saw, ${inWords(comparison)}.`;
  return { check, result: comparison.high < 0 ? 'hold' : 'pass', reason };
}

function isAutomatic({ promotion }: Evidence): Check {
  return { check: 'promotion', result: promotion === 'manual' ? 'hold' : 'pass', reason: `Promotion is ${promotion}.` };
}

export function decide(evidence: Evidence): Gate {
  const checks = [enoughRows, beatsChance, matchesLiveRecipe, noGiveaway, matchesLiveModel, isAutomatic].map((check) =>
    check(evidence),
  );
  const worst = (['refuse', 'hold'] as const).find((result) => checks.some((check) => check.result === result));
  return { decision: worst ?? 'promote', checks };
}
