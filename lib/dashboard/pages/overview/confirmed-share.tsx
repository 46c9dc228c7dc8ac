import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { count, percent } from '../../../i18n/format.js';
import type { Overview } from '../../../records/overview.js';
import { IntervalBar } from '../../components/bar.js';
import { overviewWords as t } from '../../i18n/overview.js';

/** Cases confirmed false among those followed up: the only figure that comes from the unit's own outcomes. */
export function ConfirmedShare({ proportion }: { proportion: Overview['flagged'] }): JSX.Element {
  const { share, interval, confirmedFalse, followedUp } = proportion;
  if (share === null || interval === null) return <p class="empty">{t.noneFollowedUp}</p>;
  return (
    <>
      <p class="headline">
        <b>{percent(share)}</b>
        <span>{fill(t.confirmedOf, { confirmed: count(confirmedFalse), followedUp: count(followedUp) })}</span>
      </p>
      <IntervalBar share={share} interval={interval} />
      <p class="muted">{fill(t.interval, { low: percent(interval[0]), high: percent(interval[1]) })}</p>
    </>
  );
}
