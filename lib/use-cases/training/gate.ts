// Whether a candidate may go live. No I/O.
import type { Evaluation } from '../../method/evaluate/evaluation.js';
import type { Warning } from '../../method/evaluate/warning.js';
import { MAX_ABSTENTION_SHARE } from '../../method/features/abstention.js';
import { describeNeed, hasRows, ROWS_TO_TRUST, type RowCounts } from '../../method/recipes/enough-rows.js';
import { figure } from '../../method/report/wording.js';
import { percent } from '../../percent.js';
import type { Gate } from '../../records/models.js';
import type { Collection } from '../../records/settings.js';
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

type Check = Gate['checks'][number];

/** Held-out figures come from fits of a little less than all the rows, so a loss of AUC this small holds nothing. */
const TOLERATED_LOSS = 0.02;
const NO_STANDARD = 'No model that passed the gate is live.';
const LOOK_AT_LABELS =
  'Look at the newest batches, and withdraw one that was misread. If the labels are right, promote it.';

const inWords = ({ difference, low, high }: Comparison): string =>
  `the AUC differs by ${figure(difference)} (${figure(low)} to ${figure(high)})`;

export const describeGateNeed = (counts: RowCounts, unit: Collection['unit']): string =>
  `A model ${describeNeed(counts, ROWS_TO_TRUST, unit === 'document')}`;

function enoughRows({ counts, unit, evaluation: { abstentionShare } }: Evidence): Check {
  if (abstentionShare > MAX_ABSTENTION_SHARE) {
    const reason = `It would abstain on ${percent(abstentionShare)} of its own texts. Check the collection's language, unit and markers.`;
    return { check: 'rows', result: 'refuse', reason };
  }
  return {
    check: 'rows',
    result: hasRows(counts, ROWS_TO_TRUST) ? 'pass' : 'refuse',
    reason: describeGateNeed(counts, unit),
  };
}

function beatsChance({ evaluation: { auc, aucInterval, against, chance, beatsChance: beats } }: Evidence): Check {
  const reason =
    `Its AUC${against ? ', of the known false texts against the rest,' : ''} is ${figure(auc)} (${aucInterval.map(figure).join(' to ')}). ` +
    `To beat chance with so many texts it must be above ${figure(chance.auc)}, with an interval above 0.5.` +
    (beats ? '' : ' Check that the labels belong to these texts, or add more: that lowers the level.');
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

const hasNoWarning =
  (check: Check['check'] & Warning['kind'], otherwise: string) =>
  ({ evaluation: { warnings } }: Evidence): Check => {
    const warning = warnings.find(({ kind }) => kind === check);
    return { check, result: warning ? 'hold' : 'pass', reason: warning?.message ?? otherwise };
  };

function matchesLiveModel({ standard }: Evidence): Check {
  const check = 'live-model';
  if (!standard) return { check, result: 'skip', reason: NO_STANDARD };
  const { correlation, onUnseen, onSeen } = standard;
  const findings = [
    {
      fails: correlation.value < -2 / Math.sqrt(correlation.rows),
      text: `On ${correlation.rows} texts, its scores have a correlation of ${correlation.value.toFixed(2)} with the live model's.`,
    },
    onSeen && {
      fails: onSeen.high < onSeen.live - TOLERATED_LOSS,
      text: `On the ${onSeen.rows} texts that both learned from, its held-out AUC is ${figure(onSeen.candidate)} and the live model's ${figure(onSeen.live)}.`,
    },
    onUnseen && {
      fails: onUnseen.high < -TOLERATED_LOSS,
      text: `On ${onUnseen.rows} labels that the live model never saw, ${inWords(onUnseen)}.`,
    },
  ].flatMap((finding) => finding ?? []);
  const fails = findings.some((finding) => finding.fails);
  const reason = [...findings.map(({ text }) => text), ...(fails ? [LOOK_AT_LABELS] : [])].join(' ');
  return { check, result: fails ? 'hold' : 'pass', reason };
}

function hasPlausibleLabels({ standard }: Evidence): Check {
  const check = 'new-labels';
  if (!standard) return { check, result: 'skip', reason: NO_STANDARD };
  const { contradiction: found, newLabels } = standard;
  if (!found)
    return { check, result: 'pass', reason: `The live model does not speak against the ${newLabels} new labels.` };
  const source = found.batch ? ` of batch ${found.batch}` : '';
  const finding =
    'auc' in found
      ? `orders the ${found.labels} new labels${source} the wrong way round (AUC ${figure(found.auc)})`
      : `ranks ${percent(found.low, 0)} of the ${found.labels} new false labels${source} low, where ${percent(found.usual, 0)} is usual`;
  return { check, result: 'hold', reason: `The live model ${finding}. ${LOOK_AT_LABELS}` };
}

function matchesOnTrustedLabels({ onTrusted: comparison }: Evidence): Check {
  const check = 'trusted-labels';
  if (!comparison) {
    const reason = `There are not ${COMPARED_PER_CLASS} trusted labels of each class that a live model never saw.`;
    return { check, result: 'skip', reason };
  }
  const reason = `Against the live model, on ${comparison.rows} trusted labels that it never saw, ${inWords(comparison)}.`;
  return { check, result: comparison.high < 0 ? 'hold' : 'pass', reason };
}

function isAutomatic({ promotion }: Evidence): Check {
  return { check: 'promotion', result: promotion === 'manual' ? 'hold' : 'pass', reason: `Promotion is ${promotion}.` };
}

const CHECKS: ((evidence: Evidence) => Check)[] = [
  enoughRows,
  beatsChance,
  matchesLiveRecipe,
  hasNoWarning('phrase', 'No phrase gives the labels away.'),
  hasNoWarning('origin', 'Its scores do not tell batches, forms or periods apart.'),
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

/** The checks that stopped it. Waiting for a person, where promotion is manual, is no fault of the model's. */
export const faultsOf = ({ checks }: Gate): Check[] =>
  checks.filter(({ check, result }) => check !== 'promotion' && (result === 'hold' || result === 'refuse'));
