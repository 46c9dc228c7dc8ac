import type { JSX } from 'preact';
import { pilotWords as t } from '../../../documents/words/pilot.js';
import { fill } from '../../../i18n/catalogue.js';
import { count, fullDay } from '../../../i18n/format.js';
import type { DayListSummary } from '../../../records/overview.js';

export function ListProgress({ list }: { list: DayListSummary }): JSX.Element {
  const { day, capacity, listed, followedUp, isScoring } = list;
  const free = listed < capacity && fill(t.freePlaces, { count: count(capacity - listed) });
  return (
    <p role="status">
      <b>{fill(t.progress, { day: fullDay(day), done: count(followedUp), listed: count(listed) })}</b>{' '}
      {isScoring ? t.isScoring : free}
    </p>
  );
}
