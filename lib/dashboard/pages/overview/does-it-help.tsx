import type { JSX } from 'preact';
import { answers, chosenBy, pilotWords as t } from '../../../documents/words/pilot.js';
import { fill } from '../../../i18n/catalogue.js';
import { count } from '../../../i18n/format.js';
import type { Overview } from '../../../records/overview.js';
import { Card } from '../../components/card.js';
import { ConfirmedShare } from './confirmed-share.js';

const per100 = (share: number): string => count(Math.round(100 * share) || 0);

export function DoesItHelp({ pilot }: { pilot: NonNullable<Overview['pilot']> }): JSX.Element {
  const { answer, ranked, drawn, gain, outcomesNeeded, open } = pilot;
  return (
    <Card title={t.title} remark={t.remark}>
      <p>
        <b>{answers[answer]}</b>{' '}
        {gain &&
          fill(t.gain, {
            gain: per100(gain.share),
            low: per100(gain.interval[0]),
            high: per100(gain.interval[1]),
          })}{' '}
        {outcomesNeeded > 0 && fill(t.needed, { count: count(outcomesNeeded) })}
      </p>
      <div class="columns sides">
        <div class="stack">
          <h3>{chosenBy.rank}</h3>
          <ConfirmedShare proportion={ranked} />
        </div>
        <div class="stack">
          <h3>{chosenBy.lot}</h3>
          <ConfirmedShare proportion={drawn} />
        </div>
      </div>
      {open > 0 && <p class="muted">{fill(t.open, { count: count(open) })}</p>}
    </Card>
  );
}
