// What the audit knows of a case, beyond its own list: what happens to reports in bulk, and which reports a case once had.
import { opaqueId } from '../../digest.js';
import { type CaseName, comparable, numberOf } from '../../records/cases.js';
import type { AuditEntry } from './audit.js';
import type { EntryId } from './entry-keys.js';
import { keyedHash } from './secret.js';
import type { Store } from './store.js';

const trailPartition = ({ collection, id }: EntryId): string => `trail#${collection}#${id}`;

/** Uploads, scores and exports would drown the audit's list, so they are kept by report only. A repeat is kept once. */
export function addToTrails(
  { table }: Store,
  collection: string,
  entries: (AuditEntry & { subject: string })[],
): Promise<void> {
  return table.putMany(
    entries.map((entry) => ({
      pk: trailPartition({ collection, id: entry.subject }),
      sk: `${entry.at}#${opaqueId(entry)}`,
      ...entry,
    })),
  );
}

export function readTrail({ table }: Store, id: EntryId): Promise<AuditEntry[]> {
  return table.all<AuditEntry>(trailPartition(id), '');
}

/** How the audit knows a case number. */
export async function numberHash(store: Store, name: CaseName): Promise<string> {
  return (await keyedHash(store))('audited number', numberOf(name));
}

async function formerCase(store: Store, collection: string, name: CaseName): Promise<{ pk: string; station?: string }> {
  const station = name.station && (await keyedHash(store))('station', numberOf(name), comparable(name.station));
  return { pk: `former#${collection}#${await numberHash(store, name)}`, station };
}

/** Before a report leaves its case, by an erasure or a correction. */
export async function rememberCase(store: Store, report: EntryId & CaseName): Promise<void> {
  if (!numberOf(report)) return;
  const { pk, station } = await formerCase(store, report.collection, report);
  await store.table.put({ pk, sk: `${report.id}#${station ?? ''}`, id: report.id, station });
}

/** The ids of the reports that have left a case. With no station, of any case with that number. */
export async function formerReports(store: Store, collection: string, name: CaseName): Promise<string[]> {
  const { pk, station } = await formerCase(store, collection, name);
  const found = await store.table.all<{ id: string; station?: string }>(pk, '');
  return found.filter((each) => !station || !each.station || each.station === station).map(({ id }) => id);
}
