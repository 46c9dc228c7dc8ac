// Whether a candidate may go live. No I/O.

import { type Finding, finding } from '../../i18n/findings/index.js';
import type { Evaluation } from '../../method/evaluate/evaluation.js';
import type { Warning } from '../../method/evaluate/warning.js';
import { MAX_ABSTENTION_SHARE } from '../../method/features/abstention.js';
import { hasRows, needOf, ROWS_TO_TRUST, type RowCounts } from '../../method/recipes/enough-rows.js';
import type { Gate } from '../../records/models.js';
import type { Collection } from '../../records/settings.js';
import { type Check, checked } from './check.js';
import { type FairnessEvidence, hasNoWiderGap, movesNoMoreOnPairs } from './fairness-checks.js';
import { COMPARED_PER_CLASS, type Comparison, type LiveEvidence } from './live-comparison.js';

export interface Evidence extends LiveEvidence, FairnessEvidence, Pick<Collection, 'unit' | 'promotion'> {
  counts: RowCounts;
  evaluation: Pick<
    Evaluation,
    'auc' | 'aucInterval' | 'against' | 'chance' | 'beatsChance' | 'warnings' | 'abstentionShare'
  >;
  liveRecipe?: string;
  againstLiveRecipe?: Comparison;
}

/** Held-out figures come from fits of a little less than all the rows, so a loss of AUC this small holds nothing. */
const TOLERATED_LOSS = 0.02;

function enoughRows({ counts, unit, evaluation: { abstentionShare: share } }: Evidence): Check {
  if (share > MAX_ABSTENTION_SHARE) return checked('rows', 'refuse', finding('abstains', { share }));
  return checked('rows', hasRows(counts, ROWS_TO_TRUST) ? 'pass' : 'refuse', ...needOf(counts, ROWS_TO_TRUST, unit));
}

function beatsChance({
  evaluation: {
    auc,
    aucInterval: [low, high],
    against,
    chance,
    beatsChance: beats,
  },
}: Evidence): Check {
  const findings = [
    finding(against ? 'aucAgainstRest' : 'auc', { auc, low, high }),
    finding('chanceLevel', { auc: chance.auc }),
  ];
  return beats
    ? checked('chance', 'pass', ...findings)
    : checked('chance', 'refuse', ...findings, finding('checkLabels'));
}

function matchesLiveRecipe({ liveRecipe: recipe, againstLiveRecipe: comparison }: Evidence): Check {
  if (!recipe) return checked('live-recipe', 'skip', finding('noLiveRecipe'));
  if (!comparison) return checked('live-recipe', 'pass', finding('sameRecipe', { recipe }));
  return checked(
    'live-recipe',
    comparison.high < 0 ? 'refuse' : 'pass',
    finding('againstRecipe', { recipe, ...comparison }),
  );
}

const hasNoWarning =
  (check: Check['check'] & Warning['kind'], otherwise: Finding['code']) =>
  ({ evaluation: { warnings } }: Evidence): Check => {
    const warning = warnings.find(({ kind }) => kind === check);
    return warning ? checked(check, 'hold', ...(warning.findings ?? [])) : checked(check, 'pass', finding(otherwise));
  };

function matchesLiveModel({ standard }: Evidence): Check {
  if (!standard) return checked('live-model', 'skip', finding('noStandard'));
  const {
    correlation: { rows, value },
    onUnseen,
    onSeen,
  } = standard;
  const findings = [finding('correlation', { rows, correlation: value })];
  if (onSeen) findings.push(finding('onSeen', { rows: onSeen.rows, auc: onSeen.candidate, liveAuc: onSeen.live }));
  if (onUnseen) findings.push(finding('onUnseen', { ...onUnseen }));
  const fails =
    value < -2 / Math.sqrt(rows) ||
    (onSeen && onSeen.high < onSeen.live - TOLERATED_LOSS) ||
    (onUnseen && onUnseen.high < -TOLERATED_LOSS);
  return fails
    ? checked('live-model', 'hold', ...findings, finding('lookAtLabels'))
    : checked('live-model', 'pass', ...findings);
}

function hasPlausibleLabels({ standard }: Evidence): Check {
  if (!standard) return checked('new-labels', 'skip', finding('noStandard'));
  const { contradiction: found, newLabels } = standard;
  if (!found) return checked('new-labels', 'pass', finding('plausible', { rows: newLabels }));
  const { labels: rows, batch } = found;
  const how =
    'auc' in found
      ? finding('reversed', { rows, auc: found.auc })
      : finding('rankedLow', { rows, share: found.low, otherShare: found.usual });
  return checked('new-labels', 'hold', how, ...(batch ? [finding('ofBatch', { batch })] : []), finding('lookAtLabels'));
}

function matchesOnTrustedLabels({ onTrusted: comparison }: Evidence): Check {
  if (!comparison) return checked('trusted-labels', 'skip', finding('fewTrusted', { rows: COMPARED_PER_CLASS }));
  return checked('trusted-labels', comparison.high < 0 ? 'hold' : 'pass', finding('onUnseen', { ...comparison }));
}

const isAutomatic = ({ promotion }: Evidence): Check =>
  checked('promotion', promotion === 'manual' ? 'hold' : 'pass', finding(promotion));

const CHECKS: ((evidence: Evidence) => Check)[] = [
  enoughRows,
  beatsChance,
  matchesLiveRecipe,
  hasNoWarning('phrase', 'noPhrase'),
  hasNoWarning('origin', 'noOrigin'),
  matchesLiveModel,
  hasPlausibleLabels,
  matchesOnTrustedLabels,
  movesNoMoreOnPairs,
  hasNoWiderGap,
  isAutomatic,
];

export function decide(evidence: Evidence): Gate {
  const checks = CHECKS.map((check) => check(evidence));
  const worst = (['refuse', 'hold'] as const).find((result) => checks.some((check) => check.result === result));
  return { decision: worst ?? 'promote', checks };
}
