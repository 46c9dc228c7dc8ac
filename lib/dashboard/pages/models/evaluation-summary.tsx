import type { JSX } from 'preact';
import type { Interval } from '../../../method/evaluate/bootstrap.js';
import type { Evaluation } from '../../../method/evaluate/evaluation.js';
import { Card } from '../../components/card.js';
import { Facts } from '../../components/facts.js';
import { Notice } from '../../components/notice.js';
import { fill } from '../../i18n/catalogue.js';
import { evaluationWords as t } from '../../i18n/evaluation.js';
import { count, decimal, percent } from '../../i18n/format.js';

function withInterval(value: number, interval: Interval, format: (value: number) => string): JSX.Element {
  return (
    <>
      {format(value)} <small>{interval.map(format).join(' – ')}</small>
    </>
  );
}

export function EvaluationSummary({ evaluation }: { evaluation: Evaluation }): JSX.Element {
  const { rows, folds, baseRate, auc, aucInterval, accuracy, accuracyInterval, chance } = evaluation;
  const method = fill(t.method, { rows: count(rows), rate: percent(baseRate), folds: count(folds.count) });
  return (
    <Card title={t.title} remark={method}>
      {!evaluation.beatsChance && <Notice tone="warning">{t.likeChance}</Notice>}
      <Facts
        look="tiles"
        facts={[
          ['AUC', withInterval(auc, aucInterval, decimal)],
          [t.accuracy, withInterval(accuracy, accuracyInterval, percent)],
          [t.falseFlagged, percent(evaluation.sensitivity)],
          [t.trueFlagged, percent(1 - evaluation.specificity)],
          [t.abstentions, percent(evaluation.abstentionShare)],
        ]}
      />
      <p class="footnote">{fill(t.chance, { auc: decimal(chance.auc), accuracy: percent(chance.accuracy) })}</p>
    </Card>
  );
}
