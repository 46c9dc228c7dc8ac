import { NotFoundError } from '../../errors.js';
import type { LabelEntry, Report, ReportEntry, Result } from '../../records/reports.js';
import { audit } from '../../store/data/audit.js';
import { getEntry, listEarlierScores, listLabels } from '../../store/data/entries.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import { listReports, type PageRequest, type QueueFilter } from '../../store/data/listing.js';
import type { Page } from '../../store/data/paging.js';
import type { Store } from '../../store/data/store.js';
import { getExplanation, getText } from '../../store/data/texts.js';
import { type Explained, explain } from '../scoring/explain.js';

export interface ReportDetail extends Report, Explained {
  /** Null for a rejected file. */
  text: string | null;
  labels: LabelEntry[];
  earlierScores: Result[];
}

export function publicReport(entry: ReportEntry): Report {
  const { kind, collection, revision, versionId, labelledAt, decidedAt, scoreSeen, ...report } = entry;
  return report;
}

export async function readQueue(
  store: Store,
  collection: string,
  filter: QueueFilter,
  paging: PageRequest,
): Promise<Page<Report>> {
  const { items, nextCursor } = await listReports(store, collection, filter, paging);
  return { items: items.map(publicReport), nextCursor };
}

/** The only way to a report's text. The read is recorded before anything is returned. */
export async function readReport(store: Store, id: EntryId, by: string): Promise<ReportDetail> {
  const entry = await getEntry(store, id);
  if (entry?.kind !== 'report') {
    throw new NotFoundError(entry?.kind === 'erased' ? `Report ${id.id} was erased.` : `There is no report ${id.id}.`);
  }
  const [stored, explanation, labels, earlierScores] = await Promise.all([
    getText(store, id),
    entry.modelVersion === null ? undefined : getExplanation(store, id, entry.modelVersion),
    listLabels(store, id),
    listEarlierScores(store, id),
    audit(store, id.collection, { by, action: 'read', subject: id.id, detail: entry.modelVersion ?? undefined }),
  ]);
  const explained = explain(stored ?? { text: '' }, explanation?.scores ?? []);
  return { ...publicReport(entry), text: stored?.text ?? null, ...explained, labels, earlierScores };
}
