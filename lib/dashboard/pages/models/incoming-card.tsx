import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { count, decimal, percent } from '../../../i18n/format.js';
import type { ModelCard } from '../../../method/model/model.js';
import { shareBases, shareObstacles, shareWords as t } from '../../../method/report/words/false-share.js';
import { Card } from '../../components/card.js';
import { Facts } from '../../components/facts.js';
import { Notice } from '../../components/notice.js';
import { withInterval } from '../../components/with-interval.js';

export function IncomingCard({ card: { falseShare, counts, evaluation } }: { card: ModelCard }): JSX.Element | null {
  if (!falseShare) return null;
  const { estimate, interval, basis, obstacle, drawn } = falseShare;
  const { auc, high } = evaluation?.incoming ?? {};
  return (
    <Card title={t.title} remark={fill(t.remark, { count: count(counts.unlabelled ?? 0) })}>
      <Facts
        look="tiles"
        facts={[
          [t.share, estimate === null ? t.unknown : withInterval(estimate, interval, percent)],
          [t.auc, typeof auc === 'number' && decimal(auc)],
          [t.falseHigh, high && percent(high.deceptive)],
          [t.trueHigh, typeof high?.truthful === 'number' && percent(high.truthful)],
        ]}
      />
      <Notice tone={basis === 'assumed' || basis === 'unknown' ? 'warning' : undefined}>
        {shareBases[basis]} {obstacle && shareObstacles[obstacle]}{' '}
        {drawn && fill(t.drawn, { followedUp: count(drawn.followedUp), confirmedFalse: count(drawn.confirmedFalse) })}
      </Notice>
    </Card>
  );
}
