// Makes a report of what was read from an upload.
import { pickAttributes } from '../../method/evaluate/attributes.js';
import type { Entry, ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { fileNameOfKey } from '../../store/data/prefixes.js';
import { keyedHash } from '../../store/data/secret.js';
import { digestOf, putText } from '../../store/data/texts.js';
import { addToTrails } from '../../store/data/trail.js';
import type { Upload } from '../../store/data/uploads.js';
import type { Backend } from '../../store/services/backend.js';
import { caseDetailsOf } from '../cases/details.js';
import { assessReport, type Draft, isSampled } from './assess.js';
import type { LoadedModel } from './live-model.js';
import type { UploadEvent } from './messages.js';
import { rescoreReport, scoringEntries, storeDetails } from './rescore.js';

export interface Arrival {
  backend: Backend;
  collection: Collection;
  event: UploadEvent;
  upload: Upload;
  /** Equal for the same content and details under the same key. */
  source: string;
  live?: LoadedModel;
}

/** Who sent a file that was put straight into the bucket. */
export const UNKNOWN_SENDER = 's3';

/** Scores the text and stores it. The caller saves the entry after that, so that what is listed is whole. */
export async function newReport(
  { backend: { store }, collection, event, upload, live }: Arrival,
  id: string,
  read: Draft,
): Promise<ReportEntry> {
  const entryId = { collection: collection.name, id };
  const draft = { ...upload.details, ...read };
  const { stored, ...assessment } = assessReport(collection, live?.scorer, draft);
  const attributes = collection.attributes && {
    ...pickAttributes(upload.attributes ?? {}, collection.attributes),
    ...read.attributes,
  };
  const [hash] = await Promise.all([
    keyedHash(store),
    stored && putText(store, entryId, { ...stored, attributes }),
    storeDetails(store, entryId, assessment),
    addToTrails(store, collection.name, [
      { at: event.time, by: upload.by ?? UNKNOWN_SENDER, action: 'upload', subject: id },
      ...scoringEntries(id, assessment.result),
    ]),
  ]);
  return {
    kind: 'report',
    ...entryId,
    key: event.key,
    row: draft.row,
    receivedAt: event.time,
    changedAt: event.time,
    sourceId: draft.id,
    digest: digestOf(hash, { text: draft.text }),
    ...caseDetailsOf(collection, draft, stored, fileNameOfKey(event.key)),
    ocrPages: draft.ocrPages,
    unreadPages: draft.unreadPages,
    ...assessment.result,
    sampled: isSampled(collection, id, assessment.result),
    outcome: 'pending',
    sources: [],
    labels: [],
    revision: 0,
  };
}

/** A model promoted just now may have looked for waiting reports before this one was stored. */
export async function scoreIfWaiting({ backend, collection }: Arrival, entry: Entry): Promise<Entry> {
  if (entry.kind !== 'report' || entry.status !== 'awaiting-model') return entry;
  return (await rescoreReport(backend, collection, entry)) ?? entry;
}
