// The erasures that housekeeping does: of what has expired, and of what an earlier erasure or a preview left.

import type { ReportEntry } from '../../records/reports.js';
import { type Collection, type Settings, unassignedCollection } from '../../records/settings.js';
import { getEntries, reportsAmong } from '../../store/data/entries.js';
import { deleteErasure, listErasures } from '../../store/data/erasures.js';
import { eachReceived } from '../../store/data/finding.js';
import { activeRun } from '../../store/data/runs.js';
import { waitingSheets } from '../../store/data/sheets.js';
import type { Store } from '../../store/data/store.js';
import { deleteUpload } from '../../store/data/uploads.js';
import { daysBefore } from '../../time.js';
import { removeReport } from '../cases/remove.js';
import { removeReports } from './remove-reports.js';

const EXPIRED_AT_ONCE = 500;
/** Longer than any function runs. */
const SWEEP_AFTER_MS = 16 * 60_000;
/** Longer than a person looks at a preview, and than an import is tried. */
const SHEET_KEPT_MS = 2 * 3_600_000;

/** An upload outside every collection may belong to any, so it is kept for the shortest of their periods. */
export function unassignedWithRetention({ collections }: Settings): Collection {
  const periods = collections.flatMap(({ retentionDays }) => retentionDays ?? []);
  return { ...unassignedCollection, retentionDays: periods.length > 0 ? Math.min(...periods) : undefined };
}

/** Erases what is older than the collection's retention period, a limited number per call. Returns how many. */
export async function eraseExpired(store: Store, collection: Collection): Promise<number> {
  // Wait for a training run to end: an erasure cancels it, so a busy collection could otherwise never finish one.
  if (!collection.retentionDays || (await activeRun(store, collection.name))) return 0;
  const range = { to: daysBefore(collection.retentionDays) };
  const expired: ReportEntry[] = [];
  for (const which of ['all', 'imported', 'withdrawn'] as const) {
    for await (const report of eachReceived(store, collection.name, which, range)) {
      if (expired.length === EXPIRED_AT_ONCE) break;
      expired.push(report);
    }
  }
  if (expired.length > 0) await removeReports(store, collection, expired, 'retention');
  return expired.length;
}

export async function sweep(store: Store, collection: Collection, time = Date.now()): Promise<void> {
  const { name } = collection;
  for (const { id, at, by, ids } of await listErasures(store, name)) {
    if (time - Date.parse(at) < SWEEP_AFTER_MS) continue;
    const entries = [...(await getEntries(store, name, ids)).values()];
    await removeReports(store, collection, reportsAmong(entries), by);
    for (const entry of entries) await removeReport(store, entry);
    await deleteErasure(store, name, id);
  }
  for await (const sheet of waitingSheets(store, name)) {
    if (time - Date.parse(sheet.modifiedAt) > SHEET_KEPT_MS) await deleteUpload(store, sheet);
  }
}
