import { randomUUID } from 'node:crypto';
import type { AUDIT_ACTIONS } from '../../records/vocabulary.js';
import { now } from '../../time.js';
import { everyShard, LAST, shardOf } from '../clients/indexes.js';
import { decodeCursor, type MergedQuery, type Page, type PageRequest, readMerged, toPage } from './paging.js';
import type { Store } from './store.js';

export interface AuditEntry {
  at: string;
  by: string;
  action: (typeof AUDIT_ACTIONS)[number];
  /** A report's opaque id, a model's version, or the id of a run or a batch. */
  subject?: string;
  /** Fixed words and numbers only: never a user's text. */
  detail?: string;
}

export type AuditFilter = Partial<Pick<AuditEntry, 'by' | 'action' | 'subject'>> & { from?: string; to?: string };

export async function audit({ table }: Store, collection: string, entry: Omit<AuditEntry, 'at'>): Promise<void> {
  const at = now();
  const random = randomUUID();
  await table.put({
    pk: shardOf(`audit#${collection}`, random),
    sk: `${at}#${random}`,
    actorKey: `${collection}#${entry.by}`,
    subjectKey: entry.subject && `${collection}#${entry.subject}`,
    at,
    ...entry,
  });
}

/** Newest first. */
export async function searchAudit(
  { table }: Store,
  collection: string,
  { by, action, subject, from, to }: AuditFilter,
  { limit, cursor }: PageRequest,
): Promise<Page<AuditEntry>> {
  const query: MergedQuery<AuditEntry> = {
    partitions: everyShard(`audit#${collection}`),
    ...(by && { index: 'actor-sk', partitions: [`${collection}#${by}`] }),
    ...(subject && { index: 'subject-sk', partitions: [`${collection}#${subject}`] }),
    from,
    to: to && to + LAST,
    descending: true,
    limit,
    after: decodeCursor('audit', cursor),
    keep: (entry) => (!by || entry.by === by) && (!action || entry.action === action),
  };
  return toPage('audit', await readMerged(table, query));
}
