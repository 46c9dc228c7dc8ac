import type { JSX } from 'preact';
import { pilotWords } from '../../../documents/words/pilot.js';
import { statuses } from '../../../documents/words/results.js';
import { fill } from '../../../i18n/catalogue.js';
import { count, dateTime, utcDay } from '../../../i18n/format.js';
import type { Overview } from '../../../records/overview.js';
import { TO_REVIEW } from '../../../records/vocabulary.js';
import { BarChart, Histogram } from '../../components/bar-chart.js';
import { Card } from '../../components/card.js';
import { type Fact, Facts } from '../../components/facts.js';
import { Loading } from '../../components/loading.js';
import { Notice } from '../../components/notice.js';
import { Page } from '../../components/page.js';
import { useLoad } from '../../hooks/use-load.js';
import { inZone, useWorkspace } from '../../hooks/use-workspace.js';
import { sections } from '../../i18n/common.js';
import { overviewWords as t } from '../../i18n/overview.js';
import { queueWords } from '../../i18n/queue.js';
import type { Query } from '../../navigation/routes.js';
import { ConfirmedShare } from './confirmed-share.js';
import { DoesItHelp } from './does-it-help.js';
import { GapWarnings, LiveGroups } from './live-groups.js';

const POLL_MS = 30_000;

export function OverviewPage(): JSX.Element {
  const { api, urlOf, collection } = useWorkspace();
  const loaded = useLoad(
    'overview',
    () => api.get('/overview'),
    () => POLL_MS,
  );
  return (
    <Page title={sections.overview} subtitle={loaded.value && freshnessOf(loaded.value)}>
      <Loading of={loaded}>
        {(overview) => (
          <>
            {overview.backlog.deadLetters > 0 && (
              <Notice tone="error">
                {fill(t.deadLetters, { count: count(overview.backlog.deadLetters) })} <code>veripol redrive</code>
              </Notice>
            )}
            {!overview.liveVersion && (
              <Notice tone="warning">
                {t.noModel} <a href={urlOf('models')}>{sections.models}</a>
              </Notice>
            )}
            <GapWarnings gaps={overview.gaps} />
            <Volume overview={overview} />
            {overview.pilot && <DoesItHelp pilot={overview.pilot} />}
            {overview.notCounted > 0 && (
              <Notice>{fill(pilotWords.notCounted, { count: count(overview.notCounted) })}</Notice>
            )}
            <div class="columns">
              <Card title={t.flagged} remark={t.flaggedRemark}>
                <ConfirmedShare proportion={overview.flagged} />
              </Card>
              {!collection.dailyCapacity && (
                <Card title={t.sample} remark={t.sampleRemark}>
                  <ConfirmedShare proportion={overview.sample} />
                </Card>
              )}
              <Days days={overview.days} />
              {overview.histogram.length > 0 && (
                <Card title={t.scores}>
                  <Histogram
                    title={t.scores}
                    yLabel={t.reports}
                    series={[{ name: t.reports, counts: overview.histogram }]}
                  />
                </Card>
              )}
            </div>
            <LiveGroups groups={overview.groups} onMeasured={loaded.reload} />
          </>
        )}
      </Loading>
    </Page>
  );
}

function freshnessOf({ countedAt, backlog }: Overview): string {
  const counted = countedAt ? fill(t.countedAt, { time: dateTime(countedAt) }) : t.notCounted;
  return `${counted} ${fill(t.backlog, { count: count(backlog.waiting) })}`;
}

function Volume({ overview: { volume, toReview } }: { overview: Overview }): JSX.Element {
  const { may, urlOf } = useWorkspace();
  const tile = (name: string, value: number, query: Query): Fact => [
    name,
    may('list') ? (
      <a href={urlOf('reports', query)} aria-label={`${name}: ${count(value)}`}>
        {count(value)}
      </a>
    ) : (
      count(value)
    ),
  ];
  const facts = [
    tile(queueWords.toReview, toReview, TO_REVIEW),
    tile(t.reports, volume.total, {}),
    ...(volume.hidden > 0 ? [[pilotWords.hidden, count(volume.hidden)] satisfies Fact] : []),
    ...(['high', 'medium', 'low'] as const).map((priority) => tile(t[priority], volume[priority], { priority })),
    ...(['abstained', 'rejected'] as const).map((status) => tile(statuses[status], volume[status], { status })),
    tile(statuses['awaiting-model'], volume.awaitingModel, { status: 'awaiting-model' }),
  ];
  return <Facts look="tiles" facts={facts} />;
}

function Days({ days }: Pick<Overview, 'days'>): JSX.Element {
  const { collection } = useWorkspace();
  const nameOfDay = (at: number): string => utcDay(days[at].day);
  return (
    <Card title={t.lastDays}>
      <BarChart
        title={t.lastDays}
        x={{ label: inZone(t.day, collection), from: -0.5, to: days.length - 0.5, format: nameOfDay }}
        yLabel={t.reports}
        series={[{ name: t.reports, counts: days.map(({ total }) => total) }]}
        nameOfBin={nameOfDay}
      />
    </Card>
  );
}
