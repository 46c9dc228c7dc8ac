import type { JSX } from 'preact';
import type { AuditEntry } from '../../../store/data/audit.js';
import { fillPage } from '../../api/paging.js';
import { Input, Select } from '../../components/fields.js';
import { FilterForm } from '../../components/filter-form.js';
import { Loading } from '../../components/loading.js';
import { Page } from '../../components/page.js';
import { Pager } from '../../components/pager.js';
import { type Column, Table } from '../../components/table.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { auditActions, auditWords as t } from '../../i18n/audit.js';
import { lookUp } from '../../i18n/catalogue.js';
import { common, sections } from '../../i18n/common.js';
import { exactTime } from '../../i18n/format.js';
import { outcomes } from '../../i18n/results.js';
import { type Query, queryString } from '../../navigation/routes.js';

export function AuditPage({ query }: { query: Query }): JSX.Element {
  const { api, urlOf } = useWorkspace();
  const page = useLoad(queryString(query), () => fillPage((each) => api.get('/audit', { query: each }), query));
  const columns: Column<AuditEntry>[] = [
    { heading: t.when, cell: ({ at }) => <time dateTime={at}>{exactTime(at)}</time>, kind: 'wide' },
    { heading: t.person, cell: ({ by }) => <bdi>{by}</bdi> },
    { heading: t.action, cell: ({ action }) => auditActions[action] },
    {
      heading: t.subject,
      cell: ({ subject }) =>
        subject && (
          <a href={urlOf('audit', { subject })}>
            <code>{subject}</code>
          </a>
        ),
      kind: 'wide',
    },
    { heading: t.detail, cell: detailOf, kind: 'wide' },
  ];
  return (
    <Page title={sections.audit} subtitle={t.purpose}>
      <section class="card">
        <FilterForm section="audit" query={query} label={common.filters}>
          <Input label={t.subjectId} name="subject" />
          <Input label={t.person} name="by" />
          <Select label={t.action} name="action" blank={common.any} options={auditActions} />
          <Input label={common.from} name="from" type="date" />
          <Input label={common.to} name="to" type="date" />
          <button type="submit" onClick={page.reload}>
            {common.search}
          </button>
        </FilterForm>
        <Loading of={page}>
          {({ items, nextCursor }) => (
            <>
              {items.length > 0 ? (
                <Table label={sections.audit} columns={columns} rows={items} />
              ) : (
                <p class="empty">{nextCursor ? common.noMatchYet : common.noMatch}</p>
              )}
              <Pager section="audit" query={query} nextCursor={nextCursor} />
            </>
          )}
        </Loading>
      </section>
    </Page>
  );
}

function detailOf({ action, detail }: AuditEntry): JSX.Element | string | undefined {
  if (!detail) return undefined;
  if (action === 'read') return `${common.model} ${detail}`;
  return lookUp(outcomes, detail) ?? <span lang="en">{detail}</span>;
}
