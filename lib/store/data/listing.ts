// The ways to list a collection's reports.

import type { Priority } from '../../method/model/score-types.js';
import { type CaseDetails, FILTER_NAMES, type FilterName } from '../../records/report-fields.js';
import type { ExampleEntry, ReportEntry, Tombstone } from '../../records/reports.js';
import { OUTCOMES, type Outcome, type QUEUE_ORDERS, type Status } from '../../records/vocabulary.js';
import { everyShard, type IndexName, LAST } from '../clients/indexes.js';
import type { Found } from '../clients/table.js';
import {
  comparable,
  dateOrder,
  LANES,
  type Lane,
  laneOf,
  lanePartitions,
  probabilityOrder,
  typedPartition,
} from './entry-keys.js';
import { decodeCursor, encodeCursor, type Page, readMerged, toPage } from './paging.js';
import type { Store } from './store.js';

export interface QueueFilter extends Pick<CaseDetails, FilterName> {
  priority?: Priority;
  status?: Status;
  outcome?: Outcome;
  /** `review` keeps high and medium priorities and the random sample; `sample` keeps only the sample. */
  queue?: 'review' | 'sample';
  /** Inclusive: a UTC date or time, or the start of one. */
  from?: string;
  to?: string;
  sort?: (typeof QUEUE_ORDERS)[number];
}

export interface PageRequest {
  limit: number;
  cursor?: string;
}

const LANES_OF = {
  priority: { high: ['high'], medium: ['medium'], low: ['sample', 'low'], unrated: LANES.slice(4) },
  queue: { review: LANES.slice(0, 3), sample: ['sample'] },
} satisfies Record<string, Record<string, Lane[]>>;

/** A range of dates with no more reports than this is ranked in memory. */
const SHORT_RANGE = 300;

/** Highest probability or newest first. */
export async function listReports(
  store: Store,
  collection: string,
  filter: QueueFilter,
  { limit, cursor }: PageRequest,
): Promise<Page<ReportEntry>> {
  const { sort = 'probability', from, to, caseNumber } = filter;
  const after = decodeCursor(sort, cursor);
  const lanes = lanesOf(filter);
  const keep = (report: ReportEntry): boolean => lanes.includes(laneOf(report)) && matches(report, filter);
  if (caseNumber) {
    const reports = (await listCase(store, collection, caseNumber)).filter((entry) => entry.kind === 'report');
    return pageInMemory(reports.filter(keep), sort, limit, after);
  }
  const { facet, partitions } = narrowestIndex(collection, filter, lanes);
  const common = { partitions, descending: true, keep };
  const byDate = { ...common, index: `${facet}-byDate` as IndexName, from, to: to && to + LAST };
  if (sort === 'date') return toPage(sort, await readMerged(store.table, { ...byDate, limit, after }));
  if (from || to) {
    const { found, stoppedAt } = await readMerged(store.table, { ...byDate, limit: SHORT_RANGE });
    const reports = found.map(({ record }) => record);
    if (stoppedAt === undefined) return pageInMemory(reports, sort, limit, after);
  }
  const index = `${facet}-byProbability` as IndexName;
  return toPage(sort, await readMerged(store.table, { ...common, index, limit, after }));
}

function lanesOf({ priority, status, queue }: QueueFilter): Lane[] {
  const allowed: Lane[][] = [];
  if (priority) allowed.push(LANES_OF.priority[priority]);
  if (queue) allowed.push(LANES_OF.queue[queue]);
  if (status) allowed.push(status === 'scored' ? LANES.slice(0, 4) : [status]);
  return LANES.filter((lane) => allowed.every((lanes) => lanes.includes(lane)));
}

function matches(report: ReportEntry, filter: QueueFilter): boolean {
  const { outcome, from, to } = filter;
  return (
    (!outcome || report.outcome === outcome) &&
    FILTER_NAMES.every((name) => !filter[name] || comparable(report[name] ?? '') === comparable(filter[name])) &&
    (!from || report.receivedAt >= from) &&
    (!to || report.receivedAt <= to + LAST)
  );
}

function narrowestIndex(
  collection: string,
  { station, outcome }: QueueFilter,
  lanes: Lane[],
): { facet: 'all' | 'lane' | 'station'; partitions: string[] } {
  const isRare = (outcome !== undefined && outcome !== 'pending') || !lanes.includes('low');
  if (station && !isRare) return { facet: 'station', partitions: everyShard(typedPartition(collection, station)) };
  if (!isRare && !outcome && lanes.includes('high')) return { facet: 'all', partitions: everyShard(collection) };
  const outcomes = outcome ? [outcome] : OUTCOMES;
  const partitions = lanes.flatMap((lane) => outcomes.flatMap((each) => lanePartitions(collection, lane, each)));
  return { facet: 'lane', partitions };
}

function pageInMemory(reports: ReportEntry[], sort: string, limit: number, after?: string): Page<ReportEntry> {
  const order = sort === 'date' ? dateOrder : probabilityOrder;
  const found = reports
    .map((record): Found<ReportEntry> => ({ record, sortKey: order(record) }))
    .filter(({ sortKey }) => after === undefined || sortKey < after)
    .sort((a, b) => (a.sortKey < b.sortKey ? 1 : -1));
  return toPage(sort, { found: found.slice(0, limit), stoppedAt: found[limit] && found[limit - 1].sortKey });
}

/** The reports and imported rows of a case, oldest first. */
export async function listCase(
  { table }: Store,
  collection: string,
  caseNumber: string,
): Promise<(ReportEntry | ExampleEntry)[]> {
  const partition = typedPartition(collection, caseNumber);
  const entries = [];
  for await (const { record } of table.each<ReportEntry | ExampleEntry>({ index: 'case-byDate', partition })) {
    entries.push(record);
  }
  return entries;
}

/** Every report (`all`), or everything that has a label (`labelled`), received in a range of time. In no order. */
export async function* eachReceived<T extends ReportEntry | ExampleEntry = ReportEntry>(
  { table }: Store,
  collection: string,
  facet: 'all' | 'labelled',
  range: { from?: string; to?: string } = {},
): AsyncGenerator<T> {
  for (const partition of everyShard(collection)) {
    const query = { index: `${facet}-byDate` as const, partition, from: range.from, to: range.to && range.to + LAST };
    for await (const { record } of table.each<T>(query)) yield record;
  }
}

export interface Changes {
  items: (ReportEntry | Tombstone)[];
  /** The cursor to continue from, now or later. */
  nextCursor: string;
  more: boolean;
}

/** What changed after the cursor or time, oldest change first. */
export async function listChanges(
  store: Store,
  collection: string,
  { limit, cursor, since }: PageRequest & { since?: string },
): Promise<Changes> {
  const after = decodeCursor('changes', cursor) ?? since;
  const { found, stoppedAt } = await readMerged<ReportEntry | Tombstone>(store.table, {
    index: 'change-byChange',
    partitions: everyShard(collection),
    to: new Date(Date.now() - store.indexLagMs).toISOString(),
    after,
    limit,
  });
  return {
    items: found.map(({ record }) => record),
    nextCursor: encodeCursor('changes', stoppedAt ?? found.at(-1)?.sortKey ?? after ?? '0'),
    more: stoppedAt !== undefined,
  };
}
