// Keeps the overview's counts. They are recomputed from the reports, because events come twice and out of order.
import { binOf } from '../../method/evaluate/distributions.js';
import type { Report } from '../../records/reports.js';
import { listChanges } from '../../store/data/changes.js';
import { laneOf } from '../../store/data/entry-keys.js';
import { eachReceived } from '../../store/data/finding.js';
import type { Store } from '../../store/data/store.js';
import {
  type Counts,
  getTotal,
  listSummaries,
  putSummary,
  putTotal,
  type Summary,
} from '../../store/data/summaries.js';
import { now } from '../../time.js';

export const HISTOGRAM_BINS = 10;
const CHANGES_AT_ONCE = 50_000;
const HOUR = '2000-01-01T00'.length;
const DAY = '2000-01-01'.length;

/** The counters that a report adds one to. */
function countersOf(report: Report): string[] {
  const { probability, outcome } = report;
  const counters = ['total', `${laneOf(report)}:${outcome}`];
  return probability === null ? counters : [...counters, `bin:${binOf(probability, 1, HISTOGRAM_BINS)}`];
}

function sumCounts(summaries: Summary[]): Counts {
  const sum: Counts = {};
  for (const { counts } of summaries) {
    for (const [counter, count] of Object.entries(counts)) sum[counter] = (sum[counter] ?? 0) + count;
  }
  return sum;
}

/** Recounts the hours in which something changed, then their days, then the total. One caller at a time. */
export async function refreshCounts(store: Store, collection: string): Promise<void> {
  const previous = await getTotal(store, collection);
  const { hours, cursor } = await changedHours(store, collection, previous?.cursor);
  if (hours.size === 0) return;
  for (const period of hours) {
    const counts: Counts = {};
    for await (const report of eachReceived(store, collection, 'all', { from: period, to: period })) {
      for (const counter of countersOf(report)) counts[counter] = (counts[counter] ?? 0) + 1;
    }
    await putSummary(store, collection, 'hour', { period, counts });
  }
  for (const period of new Set([...hours].map((hour) => hour.slice(0, DAY)))) {
    const counts = sumCounts(await listSummaries(store, collection, 'hour', { from: period, to: period }));
    await putSummary(store, collection, 'day', { period, counts });
  }
  const counts = sumCounts(await listSummaries(store, collection, 'day'));
  await putTotal(store, collection, { counts, cursor, countedAt: now() });
}

async function changedHours(
  store: Store,
  collection: string,
  from: string | undefined,
): Promise<{ hours: Set<string>; cursor: string }> {
  const hours = new Set<string>();
  for (let cursor = from, seen = 0; ; ) {
    const changes = await listChanges(store, collection, { limit: 1000, cursor });
    for (const { receivedAt } of changes.items) hours.add(receivedAt.slice(0, HOUR));
    cursor = changes.nextCursor;
    seen += changes.items.length;
    if (!changes.more || seen >= CHANGES_AT_ONCE) return { hours, cursor };
  }
}
