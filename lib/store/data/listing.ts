// The ways to list a collection's reports.

import type { Priority } from '../../method/model/score-types.js';
import { comparable } from '../../records/cases.js';
import { type CaseDetails, FILTER_NAMES, type FilterName } from '../../records/report-fields.js';
import type { Entry, ReportEntry } from '../../records/reports.js';
import { OUTCOMES, type Outcome, type QUEUE_ORDERS, type Status } from '../../records/vocabulary.js';
import { everyShard, type IndexName, LAST } from '../clients/indexes.js';
import type { Found, Query } from '../clients/table.js';
import { memberIds } from './batches.js';
import { allInCurrentFormat, getEntries, type StoredEntry } from './entries.js';
import {
  copiesPartition,
  dateOrder,
  LANES,
  type Lane,
  laneOf,
  lanePartitions,
  probabilityOrder,
  rowIdPartition,
  typedPartition,
} from './entry-keys.js';
import { decodeCursor, encodeCursor, type Page, type PageRequest, readMerged, toPage } from './paging.js';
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
  /** Inclusive bounds on the date that the report itself bears. */
  reportedFrom?: string;
  reportedTo?: string;
  /** The reports that a batch brought or labelled, even if it is withdrawn. */
  batch?: string;
  sort?: (typeof QUEUE_ORDERS)[number];
}

const LANES_OF = {
  priority: { high: ['high'], medium: ['medium'], low: ['sample', 'low'], unrated: [...LANES.slice(4), 'imported'] },
  queue: { review: LANES.slice(0, 3), sample: ['sample'] },
} satisfies Record<string, Record<string, Lane[]>>;

/** A range of dates with no more reports than this is ranked in memory. */
const SHORT_RANGE = 300;

/** Highest probability or newest first. Imported rows are listed only by their status, their case or their batch. */
export async function listReports(
  store: Store,
  collection: string,
  filter: QueueFilter,
  paging: PageRequest,
): Promise<Page<ReportEntry>> {
  const { sort = 'probability', caseNumber, batch } = filter;
  if (!caseNumber && !batch) {
    const page = await pageOfIndex(store, collection, filter, paging);
    return { ...page, items: reportsAmong(await allInCurrentFormat(store, page.items)) };
  }
  const reports = batch
    ? reportsAmong((await getEntries(store, collection, await memberIds(store, { collection, id: batch }))).values())
    : (await listCase(store, collection, caseNumber as string)).filter(({ withdrawn }) => !withdrawn);
  const lanes = lanesOf(filter, [...LANES, 'imported', 'withdrawn']);
  const kept = reports.filter((report) => lanes.includes(laneOf(report)) && matches(report, filter));
  return pageInMemory(kept, sort, paging.limit, decodeCursor(sort, paging.cursor));
}

export const reportsAmong = (entries: Iterable<Entry>): ReportEntry[] =>
  [...entries].filter((entry) => entry.kind === 'report');

async function pageOfIndex(
  store: Store,
  collection: string,
  filter: QueueFilter,
  { limit, cursor }: PageRequest,
): Promise<Page<ReportEntry>> {
  const { sort = 'probability', from, to, status } = filter;
  const after = decodeCursor(sort, cursor);
  const lanes = lanesOf(filter, status === 'imported' ? [status] : LANES);
  const keep = (report: ReportEntry): boolean => lanes.includes(laneOf(report)) && matches(report, filter);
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

function lanesOf({ priority, status, queue }: QueueFilter, among: readonly Lane[]): Lane[] {
  const allowed: Lane[][] = [];
  if (priority) allowed.push(LANES_OF.priority[priority]);
  if (queue) allowed.push(LANES_OF.queue[queue]);
  if (status) allowed.push(status === 'scored' ? LANES.slice(0, 4) : [status]);
  return among.filter((lane) => allowed.every((lanes) => lanes.includes(lane)));
}

function matches(report: ReportEntry, filter: QueueFilter): boolean {
  const { outcome, from, to, reportedFrom, reportedTo } = filter;
  const { reportDate } = report;
  return (
    (!reportedFrom || (!!reportDate && reportDate >= reportedFrom)) &&
    (!reportedTo || (!!reportDate && reportDate <= reportedTo)) &&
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

const UPGRADED_AT_ONCE = 200;

async function* eachReport(store: Store, query: Query): AsyncGenerator<ReportEntry> {
  const waiting: StoredEntry[] = [];
  for await (const { record } of store.table.each<StoredEntry>(query)) {
    if (waiting.push(record) === UPGRADED_AT_ONCE)
      yield* reportsAmong(await allInCurrentFormat(store, waiting.splice(0)));
  }
  yield* reportsAmong(await allInCurrentFormat(store, waiting));
}

async function reportsIn(store: Store, index: IndexName, partition: string): Promise<ReportEntry[]> {
  const reports = [];
  for await (const report of eachReport(store, { index, partition })) reports.push(report);
  return reports;
}

/** Every report with a case number, at any station and withdrawn or not, oldest first. */
export async function listCase(store: Store, collection: string, caseNumber: string): Promise<ReportEntry[]> {
  const reports = await reportsIn(store, 'case-byDate', typedPartition(collection, caseNumber));
  // An upgrade on the way can take a number away.
  return reports.filter((report) => comparable(report.caseNumber ?? '') === comparable(caseNumber));
}

export function listCopies(store: Store, collection: string, digest: string): Promise<ReportEntry[]> {
  return reportsIn(store, 'subject-sk', copiesPartition(collection, digest));
}

/** The imported rows that had this in their sheet's `id` column. */
export function listRowsWithId(store: Store, collection: string, rowId: string): Promise<ReportEntry[]> {
  return reportsIn(store, 'actor-sk', rowIdPartition(collection, rowId));
}

/**
 * The reports received in a range of time, in no order: the queue's (`all`), those with any label (`labelled`), or
 * those of one lane.
 */
export async function* eachReceived(
  store: Store,
  collection: string,
  which: 'all' | 'labelled' | Lane,
  { from, to }: { from?: string; to?: string } = {},
): AsyncGenerator<ReportEntry> {
  const isLane = which !== 'all' && which !== 'labelled';
  const index = isLane ? 'lane-byDate' : (`${which}-byDate` as const);
  const partitions = isLane
    ? OUTCOMES.flatMap((outcome) => lanePartitions(collection, which, outcome))
    : everyShard(collection);
  for (const partition of partitions) yield* eachReport(store, { index, partition, from, to: to && to + LAST });
}

export interface Changes {
  items: Entry[];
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
  const { found, stoppedAt } = await readMerged<StoredEntry>(store.table, {
    index: 'change-byChange',
    partitions: everyShard(collection),
    to: new Date(Date.now() - store.indexLagMs).toISOString(),
    after,
    limit,
  });
  return {
    items: await allInCurrentFormat(
      store,
      found.map(({ record }) => record),
    ),
    nextCursor: encodeCursor('changes', stoppedAt ?? found.at(-1)?.sortKey ?? after ?? '0'),
    more: stoppedAt !== undefined,
  };
}
