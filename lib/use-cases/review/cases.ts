import type { ReportEntry } from '../../records/reports.js';
import { comparable } from '../../store/data/entry-keys.js';
import { listCase } from '../../store/data/listing.js';
import type { Store } from '../../store/data/store.js';

/** The readable reports under a case number, oldest first. */
export async function caseReports(store: Store, collection: string, caseNumber: string): Promise<ReportEntry[]> {
  const entries = await listCase(store, collection, caseNumber);
  return entries.filter((entry): entry is ReportEntry => entry.kind === 'report' && entry.status !== 'rejected');
}

/** Each station numbers its own cases, so the same number at two stations is two cases. */
export function isSameCase(a: ReportEntry, b: ReportEntry): boolean {
  return !a.station || !b.station || comparable(a.station) === comparable(b.station);
}

export function isOneCase(reports: ReportEntry[]): boolean {
  const named = reports.find(({ station }) => station);
  return !named || reports.every((report) => isSameCase(named, report));
}
