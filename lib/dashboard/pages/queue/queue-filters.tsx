import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fieldNames } from '../../../documents/words/fields.js';
import { outcomes, priorities, statuses } from '../../../documents/words/results.js';
import { FILTER_NAMES } from '../../../records/report-fields.js';
import { TO_REVIEW } from '../../../records/vocabulary.js';
import { BatchLink } from '../../components/batch-link.js';
import { FieldInputs } from '../../components/field-inputs.js';
import { Input, Select } from '../../components/fields.js';
import { FilterForm } from '../../components/filter-form.js';
import { Notice } from '../../components/notice.js';
import { inZone, useWorkspace } from '../../hooks/use-workspace.js';
import { common } from '../../i18n/common.js';
import { queueWords as t } from '../../i18n/queue.js';
import { type Query, queryString } from '../../navigation/routes.js';

export function QueueFilters({ query }: { query: Query }): JSX.Element {
  const { urlOf, collection } = useWorkspace();
  const { search, cursor, ...filters } = query;
  const { queue, sort, status, outcome, batch, caseNumber, ...lasting } = filters;
  const isNarrowed =
    queryString({ ...lasting, status, batch, caseNumber, outcome: queue ? undefined : outcome }) !== '';
  // Only a narrow screen folds the filters away.
  const [isUnfolded, setUnfolded] = useState(isNarrowed && !query.batch);
  const views: [string, Query][] = [
    [t.all, {}],
    [t.toReview, TO_REVIEW],
    ...(collection.dailyCapacity ? [] : [[t.sample, { queue: 'sample' }] satisfies [string, Query]]),
    [t.imported, { status: 'imported' }],
  ];
  const isCurrent = (view: Query): boolean =>
    view.queue === queue && (queue !== undefined || (view.status === 'imported') === (query.status === 'imported'));
  return (
    <div class={isUnfolded ? 'queue-filters' : 'queue-filters folded'}>
      <div class="toolbar">
        <nav class="views" aria-label={t.views}>
          {views.map(([name, view]) => (
            <a key={name} href={urlOf('reports', { ...lasting, ...view, sort })} aria-current={isCurrent(view)}>
              {name}
            </a>
          ))}
        </nav>
        {/* The filters stay in the address while a search sets them aside. */}
        <FilterForm section="reports" query={query} label={t.findCase} class="look-up">
          {Object.keys(filters).map((name) => (
            <input key={name} type="hidden" name={name} />
          ))}
          <Input label={fieldNames.caseNumber} name="search" />
          <button type="submit">{common.search}</button>
        </FilterForm>
        <button type="button" class="unfold" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {common.filters}
        </button>
      </div>
      <FilterForm section="reports" query={query} label={common.filters}>
        <input type="hidden" name="queue" />
        <input type="hidden" name="batch" />
        {!collection.pilotShare && (
          <Select label={t.order} name="sort" blank={common.probability} options={{ date: t.newest }} />
        )}
        <Select label={common.priority} name="priority" blank={common.any} options={priorities} />
        <Select label={common.status} name="status" blank={common.any} options={statuses} />
        <Select label={common.outcome} name="outcome" blank={common.any} options={outcomes} />
        <FieldInputs names={FILTER_NAMES.filter((name) => name !== 'caseNumber')} />
        <Input label={t.reportedFrom} name="reportedFrom" type="date" />
        <Input label={t.reportedTo} name="reportedTo" type="date" />
        <Input label={inZone(t.receivedFrom, collection)} name="from" type="date" />
        <Input label={inZone(t.receivedTo, collection)} name="to" type="date" />
      </FilterForm>
      {query.batch && (
        <Notice>
          {t.ofBatch} <BatchLink id={query.batch} />
        </Notice>
      )}
      {search && (
        <Notice>
          {t.searching} <a href={urlOf('reports', filters)}>{t.endSearch}</a>
        </Notice>
      )}
      {isNarrowed && !search && (
        <a class="clear" href={urlOf('reports', { queue, sort, outcome: queue && outcome })}>
          {common.clearFilters}
        </a>
      )}
    </div>
  );
}
