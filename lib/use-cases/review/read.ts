import { inCaseOrder, originalOf } from '../../records/history.js';
import type { Correction, LabelEntry, Report, ReportEntry, Result, Version } from '../../records/reports.js';
import { audit } from '../../store/data/audit.js';
import { listEarlierScores } from '../../store/data/entries.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import { listReports, type QueueFilter } from '../../store/data/listing.js';
import type { Page, PageRequest } from '../../store/data/paging.js';
import type { Store } from '../../store/data/store.js';
import { getExplanation, getText } from '../../store/data/texts.js';
import { requireReport, versionsOf } from '../cases/find.js';
import { type Explained, explain } from '../scoring/explain.js';

export interface ReportDetail extends Report, Explained {
  /** Null for a rejected file. */
  text: string | null;
  labels: LabelEntry[];
  corrections: Correction[];
  /** The ids of the batches that brought it. */
  batches: string[];
  /** The reports of its case, the original first. */
  versions: Version[];
  earlierScores: Result[];
}

export function publicReport(entry: ReportEntry): Report {
  const {
    kind,
    collection,
    revision,
    versionId,
    digest,
    sources,
    labels,
    corrections,
    isUtterance,
    followsErased,
    ...report
  } = entry;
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
  const entry = await requireReport(store, id);
  const [stored, explanation, earlierScores, versions] = await Promise.all([
    getText(store, entry),
    entry.modelVersion === null ? undefined : getExplanation(store, id, entry.modelVersion),
    listEarlierScores(store, id),
    entry.isUtterance ? [] : versionsOf(store, entry),
    audit(store, id.collection, { by, action: 'read', subject: id.id, detail: entry.modelVersion ?? undefined }),
  ]);
  return {
    ...publicReport(entry),
    text: stored?.text ?? null,
    ...explain(stored ?? { text: '' }, explanation?.scores ?? []),
    labels: entry.labels,
    corrections: entry.corrections ?? [],
    batches: entry.sources.map(({ batch }) => batch),
    versions: describeVersions(versions.filter(({ isUtterance }) => !isUtterance)),
    earlierScores,
  };
}

function describeVersions(reports: ReportEntry[]): Version[] {
  const original = originalOf(reports);
  return inCaseOrder(reports).map(({ id, receivedAt, reportDate, status, outcome }) => ({
    id,
    receivedAt,
    reportDate,
    status,
    outcome,
    isOriginal: id === original?.id,
  }));
}
