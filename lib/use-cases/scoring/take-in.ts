// An upload's way from the bucket to its results. Every step can be repeated, because events come more than once.

import pMap from 'p-map';
import { opaqueId, sha256 } from '../../digest.js';
import { LIMITS } from '../../intake/files/limits.js';
import type { Intake } from '../../intake/files/types.js';
import { isIgnoredFile } from '../../intake/reports.js';
import type { Entry, ReportEntry, Result } from '../../records/reports.js';
import { type Collection, findCollection, unassignedCollection } from '../../records/settings.js';
import type { ObjectVersion } from '../../store/clients/bucket.js';
import { getEntry, saveEntry } from '../../store/data/entries.js';
import { fileNameOfKey } from '../../store/data/prefixes.js';
import { purgeErased } from '../../store/data/purge.js';
import { putText } from '../../store/data/texts.js';
import {
  collectionOfKey,
  deleteUpload,
  getUpload,
  putReceipt,
  reportId,
  type Upload,
} from '../../store/data/uploads.js';
import type { Backend } from '../../store/services/backend.js';
import { assessReport, type Draft, draftsOf, isSampled } from './assess.js';
import { caseDetailsOf } from './case-details.js';
import type { Reader } from './confined-reader.js';
import { type LoadedModel, liveModel } from './live-model.js';
import { rescoreReport, storeDetails } from './rescore.js';

export interface UploadEvent extends ObjectVersion {
  /** When S3 took the upload. */
  time: string;
  /** How many of its reports were taken in by earlier messages. */
  done?: number;
}

interface Context {
  backend: Backend;
  collection: Collection;
  event: UploadEvent;
  live?: LoadedModel;
  /** The original stays only if it holds one report, with which it can be erased. */
  keepsOriginal: boolean;
}

/** A file of more reports than this is taken in over several messages, so that none nears the function's time limit. */
const REPORTS_AT_ONCE = 2000;

/**
 * Returns the results that this call stored and, if the file holds more, the event that takes in the rest. A file that
 * needs OCR which `read` does not do is left as it is, and returned as `scan`.
 */
export async function takeIn(
  backend: Backend,
  announced: UploadEvent,
  read: Reader,
): Promise<{ results: Result[]; rest?: UploadEvent; scan?: UploadEvent }> {
  const { store } = backend;
  const name = fileNameOfKey(announced.key);
  if (isIgnoredFile(announced.key)) return putReceipt(store, announced, '', 0).then(() => ({ results: [] }));
  const upload = await getUpload(store, announced, LIMITS.fileBytes);
  // Already split, or erased.
  if (!upload) return { results: [] };
  const event = { ...announced, versionId: upload.versionId };

  const declared = findCollection(backend.settings, collectionOfKey(event.key) ?? '');
  const collection = declared ?? unassignedCollection;
  const [intake, live] = await Promise.all([
    readUpload(name, upload, declared, read),
    liveModel(backend, collection.name),
  ]);
  if ('needsOcr' in intake) return { results: [], scan: event };
  const drafts = draftsOf(intake);
  const source = opaqueId(event.key, upload.bytes ? sha256(upload.bytes) : upload.etag, upload.details);
  const context = { backend, collection, event, live, keepsOriginal: drafts.length === 1 };

  const { done = 0 } = event;
  const taken = await pMap(
    drafts.slice(done, done + REPORTS_AT_ONCE),
    (draft, at) => takeInReport(context, reportId(source, done + at), { ...upload.details, ...draft }),
    { concurrency: 8 },
  );
  const results = taken.flatMap(({ entry, isNew }) => (isNew && entry.kind === 'report' ? entry : []));
  if (done + taken.length < drafts.length) return { results, rest: { ...event, done: done + taken.length } };

  // A file that was split, a second copy and an erased report's upload must not stay where no erasure would find them.
  const isKept = taken.some(({ entry }) => entry.kind === 'report' && entry.versionId === event.versionId);
  if (!isKept) await deleteUpload(store, event);
  await putReceipt(store, event, source, drafts.length);
  return { results };
}

const UNKNOWN_COLLECTION = 'The key names no declared collection. Upload it again as incoming/<collection>/<file>.';
const TOO_LARGE = `The file is larger than ${LIMITS.fileBytes / 2 ** 20} MB. Split it into smaller files.`;

async function readUpload(
  name: string,
  { bytes }: Upload,
  collection: Collection | undefined,
  read: Reader,
): Promise<Intake> {
  if (!collection) return { rejection: { reason: 'unknown-collection', message: UNKNOWN_COLLECTION } };
  if (!bytes) return { rejection: { reason: 'too-large', message: TOO_LARGE } };
  const { language, startMarkers, endMarkers } = collection;
  return read({ name, bytes }, { language, startMarkers, endMarkers });
}

async function takeInReport(context: Context, id: string, draft: Draft): Promise<{ entry: Entry; isNew: boolean }> {
  const { backend, collection, event } = context;
  const known = await getEntry(backend.store, { collection: collection.name, id });
  if (known?.kind === 'erased') {
    // Someone sent the same file again after the erasure, on purpose: that is a new report.
    if (event.time > known.changedAt) return takeInReport(context, opaqueId(id, known.changedAt), draft);
    await purgeErased(backend.store, known);
  }
  const entry = known ?? (await createReport(context, id, draft));
  if (!entry) return takeInReport(context, id, draft);
  if (entry.kind !== 'report' || entry.status !== 'awaiting-model') return { entry, isNew: !known };
  // A model promoted just now may have looked for waiting reports before this one was stored.
  return { entry: await rescoreReport(backend, collection, entry), isNew: !known };
}

/** Undefined if another delivery of the event got there first. The item comes last, so that what is listed is whole. */
async function createReport(context: Context, id: string, draft: Draft): Promise<ReportEntry | undefined> {
  const { backend, collection, event, live } = context;
  const entryId = { collection: collection.name, id };
  const { stored, ...assessment } = assessReport(collection, live?.scorer, draft);
  if (stored) {
    await Promise.all([putText(backend.store, entryId, stored), storeDetails(backend.store, entryId, assessment)]);
  }
  return saveEntry<ReportEntry>(backend.store, {
    kind: 'report',
    ...entryId,
    key: event.key,
    versionId: context.keepsOriginal ? event.versionId : undefined,
    row: draft.row,
    receivedAt: event.time,
    changedAt: event.time,
    sourceId: draft.id,
    ...caseDetailsOf(collection, draft, stored, fileNameOfKey(event.key)),
    ocrPages: draft.ocrPages,
    unreadPages: draft.unreadPages,
    ...assessment.result,
    sampled: isSampled(collection, id, assessment.result),
    outcome: 'pending',
    revision: 0,
  });
}
