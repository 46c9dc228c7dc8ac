import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { count, decimal, percent } from '../../../i18n/format.js';
import type { Evaluation } from '../../../method/evaluate/evaluation.js';
import type { Rate } from '../../../method/evaluate/flag-rates.js';
import { evaluationWords as t } from '../../../method/report/words/evaluation.js';
import { shareWords } from '../../../method/report/words/false-share.js';
import { Card } from '../../components/card.js';
import { Facts } from '../../components/facts.js';
import { Notice } from '../../components/notice.js';
import { withInterval } from '../../components/with-interval.js';

const shareOf = (rate?: Rate | null): JSX.Element | undefined =>
  rate ? withInterval(rate.share, rate.interval, percent) : undefined;

export function EvaluationSummary({ evaluation }: { evaluation: Evaluation }): JSX.Element {
  const { rows, folds, baseRate, auc, aucInterval, accuracy, accuracyInterval, chance, against, flags } = evaluation;
  const method = fill(against ? shareWords.against : t.method, {
    rows: count(rows),
    rate: percent(baseRate),
    folds: count(folds.count),
  });
  return (
    <Card title={t.title} remark={method}>
      {!evaluation.beatsChance && <Notice tone="warning">{t.likeChance}</Notice>}
      <Facts
        look="tiles"
        facts={[
          ['AUC', withInterval(auc, aucInterval, decimal)],
          [t.accuracy, !against && withInterval(accuracy, accuracyInterval, percent)],
          [t.falseFlagged, shareOf(flags?.medium.deceptive)],
          [t.trueFlagged, shareOf(flags?.medium.truthful)],
          [t.falseHigh, shareOf(flags?.high.deceptive)],
          [t.trueHigh, shareOf(flags?.high.truthful)],
          [t.abstentions, percent(evaluation.abstentionShare)],
        ]}
      />
      <p class="footnote">{fill(t.chance, { auc: decimal(chance.auc), accuracy: percent(chance.accuracy) })}</p>
    </Card>
  );
}
