import type { JSX } from 'preact';
import type { Interval } from '../../method/evaluate/bootstrap.js';
import type { Evaluation } from '../../method/evaluate/evaluation.js';
import { Card } from '../parts/card.js';
import { Facts } from '../parts/facts.js';
import { Notice } from '../parts/notice.js';
import { fill } from '../words/catalogue.js';
import { evaluationWords as t } from '../words/evaluation.js';
import { count, decimal, percent } from '../words/format.js';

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
