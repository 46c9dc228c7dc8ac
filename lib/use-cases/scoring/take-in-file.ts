// An upload that is one report, or that was rejected. The file stays, and is erased with its report.
import { opaqueId } from '../../digest.js';
import { type BatchRecord, noCounts } from '../../records/batches.js';
import type { Entry, Result } from '../../records/reports.js';
import { getEntry, saveEntry } from '../../store/data/entries.js';
import { addCounts, addMembers } from '../../store/data/members.js';
import { purgeErased } from '../../store/data/purge.js';
import { deleteUpload, putReceipt, reportId } from '../../store/data/uploads.js';
import { ensureBatch, newBatch } from '../batches/lifecycle.js';
import { withSource } from '../batches/rows.js';
import { settleReports } from '../batches/settle.js';
import type { Draft } from './assess.js';
import { type Arrival, newReport, scoreIfWaiting, UNKNOWN_SENDER } from './new-report.js';

export async function takeInFile(arrival: Arrival, draft: Draft): Promise<Result[]> {
  const {
    backend: { store },
    event,
    source,
  } = arrival;
  const batch = await setOfFiles(arrival);
  const { entry: stored, isNew } = await storeOnce(arrival, reportId(source, 0), draft, batch);
  const entry = await scoreIfWaiting(arrival, stored);
  if (batch) {
    const effect = entry.kind === 'report' && entry.status === 'rejected' ? 'rejected' : 'added';
    // The set may have been withdrawn while this file was on its way.
    await Promise.all([
      addCounts(store, batch, entry.id, { ...noCounts(), [effect]: 1 }),
      settleReports(store, entry.collection, [entry.id]),
    ]);
  }
  await putReceipt(store, event, { source, reports: 1 });
  // A second copy, and an erased report's upload, must not stay where no erasure would find them.
  if (entry.kind === 'erased' || entry.versionId !== event.versionId) await deleteUpload(store, event);
  return isNew && entry.kind === 'report' ? [entry] : [];
}

/** The first file of a set to arrive makes its batch, which is open to the rest. */
async function setOfFiles({
  backend: { store },
  collection,
  upload: { batch: id, by = UNKNOWN_SENDER },
}: Arrival): Promise<BatchRecord | undefined> {
  if (!id) return undefined;
  const draft = newBatch(collection.name, { id, kind: 'files', name: '', options: {}, by });
  const batch = await ensureBatch(store, { ...draft, state: 'complete', counts: noCounts() });
  return batch.kind === 'files' ? batch : undefined;
}

async function storeOnce(
  arrival: Arrival,
  id: string,
  draft: Draft,
  batch?: BatchRecord,
): Promise<{ entry: Entry; isNew: boolean }> {
  const {
    backend: { store },
    collection,
    event,
  } = arrival;
  const known = await getEntry(store, { collection: collection.name, id });
  if (known?.kind === 'erased') {
    // Someone sent the same file again after the erasure, on purpose: that is a new report.
    if (event.time > known.changedAt) return storeOnce(arrival, opaqueId(id, known.changedAt), draft, batch);
    await purgeErased(store, known);
  }
  if (known) return { entry: known, isNew: false };
  const [made] = await Promise.all([newReport(arrival, id, draft), batch && addMembers(store, batch, id, [id])]);
  const report = { ...made, versionId: event.versionId };
  const entry = await saveEntry(store, batch ? withSource(report, { ...batch, at: event.time }, {}) : report);
  return entry ? { entry, isNew: true } : storeOnce(arrival, id, draft, batch);
}
