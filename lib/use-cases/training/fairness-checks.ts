// The gate's two checks on fairness. No I/O.

import { finding } from '../../i18n/findings/index.js';
import type { EvaluationOptions } from '../../method/evaluate/options.js';
import { columnsOf, type RatedHeldOut } from '../../method/evaluate/priorities.js';
import { type ColumnErrors, errorsByColumn } from '../../method/evaluate/subgroups.js';
import type { PairComparison } from '../../method/fairness/pair-test.js';
import type { GapComparison } from '../../method/fairness/wider-gap.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';
import { type Check, checked } from './check.js';
import type { LiveView } from './live-view.js';

export interface FairnessEvidence {
  pairs?: PairComparison;
  gaps?: GapComparison;
}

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
  if (!pairs?.compared) return checked('pairs', 'skip', finding('noPairs'));
  if (!pairs.worse) return checked('pairs', 'pass', finding('pairsAlike'));
  const { wording, candidate, live } = pairs.worse;
  return checked('pairs', 'hold', finding('pairsWorse', { wording, share: candidate, otherShare: live }));
}

export function hasNoWiderGap({ gaps }: FairnessEvidence): Check {
  if (!gaps?.tests) return checked('gap', 'skip', finding('noGaps'));
  if (!gaps.wider) return checked('gap', 'pass', finding('gapsAlike', { tests: gaps.tests }));
  const { column, value, level, candidate, live } = gaps.wider;
  const points = (gap: number): string => `${gap > 0 ? '+' : ''}${Math.round(100 * gap)}`;
  const values = { column, value, points: points(candidate), livePoints: points(live) };
  return checked('gap', 'hold', finding(level === 'high' ? 'widerAtHigh' : 'widerAtMedium', values));
}
