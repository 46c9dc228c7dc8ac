import type { JSX } from 'preact';
import { batchKinds, countNames, batchWords as t } from '../../../documents/words/batches.js';
import { count, dateTime } from '../../../i18n/format.js';
import type { Batch } from '../../../records/batches.js';
import { fillPage } from '../../api/paging.js';
import { batchName } from '../../components/batch-link.js';
import { Loading } from '../../components/loading.js';
import { Page } from '../../components/page.js';
import { Pager } from '../../components/pager.js';
import { type Column, Table } from '../../components/table.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { common, sections } from '../../i18n/common.js';
import { type Query, queryString } from '../../navigation/routes.js';
import { COUNT_NAMES, StateBadge } from './batch-summary.js';
import { ImportCard } from './import-card.js';

const POLL_MS = { usual: 15_000, running: 2000 };

const countsInWords = ({ counts }: Batch): string =>
  COUNT_NAMES.flatMap((name) => (counts?.[name] ? `${countNames[name]}:\u00a0${count(counts[name])}` : [])).join(' · ');

export function BatchesPage({ query }: { query: Query }): JSX.Element {
  const { api, may, urlOf } = useWorkspace();
  const page = useLoad(
    queryString(query),
    () => fillPage((each) => api.get('/batches', { query: each }), query),
    (value) => (value?.items.some(({ state }) => state === 'running') ? POLL_MS.running : POLL_MS.usual),
  );
  const columns: Column<Batch>[] = [
    {
      heading: t.batch,
      cell: (batch) => (
        <>
          <a class="name" href={urlOf('batches', batch.id)}>
            <bdi>{batchName(batch)}</bdi>
          </a>
          <small>{batchKinds[batch.kind]}</small>
        </>
      ),
      kind: 'wide',
    },
    { heading: t.rows, cell: countsInWords, kind: 'wide' },
    { heading: common.status, cell: (batch) => <StateBadge batch={batch} /> },
    {
      heading: common.received,
      cell: ({ at, by }) => (
        <>
          <time dateTime={at}>{dateTime(at)}</time>
          <small>
            <bdi>{by}</bdi>
          </small>
        </>
      ),
    },
  ];
  const toUploads = (
    <a class="button" href={urlOf('reports')}>
      {t.uploadReports}
    </a>
  );
  return (
    <Page title={sections.batches} subtitle={t.purpose} actions={may('upload') && toUploads}>
      {may('manage-models') && <ImportCard onEnded={page.reload} />}
      <section class="card">
        <Loading of={page}>
          {({ items, nextCursor }) => (
            <>
              {items.length > 0 ? (
                <Table label={sections.batches} columns={columns} rows={items} keyOf={({ id }) => id} />
              ) : (
                <p class="empty">{query.cursor ? common.noMatch : t.empty}</p>
              )}
              <Pager section="batches" query={query} nextCursor={nextCursor} />
            </>
          )}
        </Loading>
      </section>
    </Page>
  );
}
