import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pilotWords } from '../../../documents/words/pilot.js';
import { fill } from '../../../i18n/catalogue.js';
import { currentLocale } from '../../../i18n/locale.js';
import type { DayListSummary } from '../../../records/overview.js';
import { TO_REVIEW } from '../../../records/vocabulary.js';
import { fillPage } from '../../api/paging.js';
import { DownloadButton } from '../../components/download-button.js';
import { Loading } from '../../components/loading.js';
import { Notice } from '../../components/notice.js';
import { Page } from '../../components/page.js';
import { Pager } from '../../components/pager.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { common, sections } from '../../i18n/common.js';
import { queueWords as t } from '../../i18n/queue.js';
import { rememberQuery } from '../../navigation/queue-position.js';
import { type Query, queryString } from '../../navigation/routes.js';
import { ListProgress } from './list-progress.js';
import { QueueFilters } from './queue-filters.js';
import { QueueTable } from './queue-table.js';
import { Uploader } from './uploader.js';

const POLL_MS = { usual: 15_000, afterUpload: 1500 };
const EAGER_FOR_MS = 45_000;

function whyEmpty(query: Query, list: DayListSummary | undefined): string {
  if (list && list.followedUp === list.listed) return list.isScoring ? common.loading : pilotWords.nothingLeft;
  if (queryString(query) === queryString(TO_REVIEW)) return t.noneToReview;
  return queryString({ ...query, sort: undefined }) ? common.noMatch : t.empty;
}

export function QueuePage({ query }: { query: Query }): JSX.Element {
  const { api, may, collection } = useWorkspace();
  const eagerUntil = useRef(0);
  const key = queryString(query);
  const { cursor, search, ...filters } = query;
  const filter = search ? { search, sort: 'date' } : filters;
  const page = useLoad(
    key,
    () => fillPage((each) => api.get('/reports', { query: each }), { ...filter, cursor }),
    () => (Date.now() < eagerUntil.current ? POLL_MS.afterUpload : POLL_MS.usual),
  );
  useLayoutEffect(() => rememberQuery(collection.name, query), [key]);
  const onUploaded = (): void => {
    eagerUntil.current = Date.now() + EAGER_FOR_MS;
    page.reload();
  };

  const semicolons = String(currentLocale() !== 'en');
  const exports = ['csv', 'xlsx'].map((format) => (
    <DownloadButton
      key={format}
      label={fill(t.export, { format: format.toUpperCase() })}
      fileName={`${collection.name}.${format}`}
      load={() => api.get('/export', { query: { ...filter, format, semicolons } })}
    />
  ));
  return (
    <Page title={sections.reports} subtitle={t.purpose} actions={may('export') && exports}>
      {may('upload') && <Uploader onUploaded={onUploaded} />}
      {collection.pilotShare && <Notice>{pilotWords.isOn}</Notice>}
      <section class="card">
        <QueueFilters query={query} />
        <Loading of={page}>
          {({ items, nextCursor, list }) => (
            <>
              {list && <ListProgress list={list} />}
              {items.length > 0 ? (
                <QueueTable reports={items} />
              ) : (
                <p class="empty">{nextCursor ? common.noMatchYet : whyEmpty(query, list)}</p>
              )}
              <Pager section="reports" query={query} nextCursor={nextCursor} />
            </>
          )}
        </Loading>
      </section>
    </Page>
  );
}
