// The gate's two checks on fairness. No I/O.
import type { EvaluationOptions } from '../../method/evaluate/options.js';
import { columnsOf, type RatedHeldOut } from '../../method/evaluate/priorities.js';
import { type ColumnErrors, errorsByColumn } from '../../method/evaluate/subgroups.js';
import type { PairComparison } from '../../method/fairness/pair-test.js';
import type { GapComparison } from '../../method/fairness/wider-gap.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';
import { levels } from '../../method/report/words/fairness.js';
import { percent } from '../../percent.js';
import type { Gate } from '../../records/models.js';
import type { LiveView } from './live-view.js';

export interface FairnessEvidence {
  pairs?: PairComparison;
  gaps?: GapComparison;
}

type Check = Gate['checks'][number];

/** The live model's flags by group, on texts that it had not learned from and at the cut-offs that hold now. */
export function liveFlags(
  corpus: PreparedCorpus,
  options: EvaluationOptions,
  rated: RatedHeldOut[],
  live: LiveView,
): ColumnErrors[] {
  const { cutoffs, byGroup = [] } = live.evaluated ?? {};
  const isComparable = cutoffs?.high === options.cutoffs?.high && cutoffs?.medium === options.cutoffs?.medium;
  const unseen = rated.map((each) => {
    const { isUnseen, priority = 'unrated' } = live.rows[corpus.ids[each.row]] ?? {};
    return { ...each, priority: isUnseen ? priority : 'unrated' };
  });
  const columns = columnsOf(corpus, options, rated).filter(({ declared }) => declared);
  return [...(isComparable ? byGroup : []), ...errorsByColumn(columns, unseen)];
}

export function movesNoMoreOnPairs({ pairs }: FairnessEvidence): Check {
  const check = 'pairs';
  if (!pairs?.compared)
    return { check, result: 'skip', reason: 'There is no live model to compare with on pairs of texts.' };
  if (!pairs.worse)
    return {
      check,
      result: 'pass',
      reason: 'No wording about a person changes clearly more priorities than under the live model.',
    };
  const { kind, wording, candidate, live } = pairs.worse;
  const reason =
    `This wording on ${kind} changes the priority of ${percent(candidate, 0)} of the texts, and of ${percent(live, 0)} ` +
    `under the live model: ${wording} Look at whether the newest labels go against people who say such things.`;
  return { check, result: 'hold', reason };
}

export function hasNoWiderGap({ gaps }: FairnessEvidence): Check {
  const check = 'gap';
  if (!gaps?.tests)
    return {
      check,
      result: 'skip',
      reason: 'No declared attribute has true texts on which both it and a live model were measured.',
    };
  if (!gaps.wider)
    return {
      check,
      result: 'pass',
      reason: `In ${gaps.tests} comparisons, no gap among true texts is clearly wider than the live model's.`,
    };
  const { column, value, level, candidate, live } = gaps.wider;
  const points = (gap: number): string => `${gap > 0 ? '+' : ''}${Math.round(100 * gap)}`;
  const reason =
    `By ${column}, the share of true texts with ${levels[level]} differs by ${points(candidate)} points between "${value}" and the ` +
    `other groups, and by ${points(live)} under the live model. Look at the newest labels of that group.`;
  return { check, result: 'hold', reason };
}
