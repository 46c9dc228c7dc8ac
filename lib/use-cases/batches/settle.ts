// Brings reports into line with the states of their batches. Training does not wait for this: it reads the states.

import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { explained } from '../../i18n/causes.js';
import { type BatchRecord, stateOf } from '../../records/batches.js';
import { batchesOf, withBatchStates } from '../../records/history.js';
import type { ReportEntry } from '../../records/reports.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { getBatch, getBatches, unsettledBatches, updateBatch } from '../../store/data/batches.js';
import { getEntries, reportsAmong, saveEntry } from '../../store/data/entries.js';
import { memberIds } from '../../store/data/members.js';
import type { Store } from '../../store/data/store.js';

/** A function is stopped after 15 minutes, and Lambda tries it three times. */
const GIVE_UP_MS = 3_600_000;

const SETTLED_AT_ONCE = 400;

const mayBeWriting = ({ counts, at }: BatchRecord): boolean => !counts && Date.now() - Date.parse(at) < GIVE_UP_MS;

const flagsOf = ({ sources, labels }: ReportEntry): unknown[] => [
  ...sources.map(({ ended }) => ended),
  ...labels.map(({ withdrawn }) => withdrawn),
];

/** The states are read after the reports, so a report that another settler has written since is read again. */
export async function settleReports(store: Store, collection: string, ids: string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += SETTLED_AT_ONCE) {
    const reports = reportsAmong(
      (await getEntries(store, collection, ids.slice(start, start + SETTLED_AT_ONCE))).values(),
    );
    const batches = await getBatches(store, collection, reports.flatMap(batchesOf));
    const settle = async (report: ReportEntry): Promise<string[]> => {
      const settled = withBatchStates(report, (batch) => stateOf(batch, batches));
      return isDeepStrictEqual(flagsOf(settled), flagsOf(report)) || (await saveEntry(store, settled))
        ? []
        : [report.id];
    };
    await settleReports(store, collection, (await pMap(reports, settle, IN_FLIGHT)).flat());
  }
}

/** The reports of a batch, and of every batch up the line that it replaces. */
async function affectedBy(store: Store, batch: BatchRecord): Promise<string[]> {
  const { collection, replaces } = batch;
  const replaced = replaces && (await getBatch(store, { collection, id: replaces }));
  return [...new Set([...(await memberIds(store, batch)), ...(replaced ? await affectedBy(store, replaced) : [])])];
}

/** A batch with more than `maxReports` is left to housekeeping. */
export async function settleBatch(store: Store, batch: BatchRecord, maxReports = Infinity): Promise<void> {
  const ids = await affectedBy(store, batch);
  if (ids.length > maxReports) return;
  await settleReports(store, batch.collection, ids);
  await updateBatch(store, batch, (current) =>
    current.state === batch.state && !mayBeWriting(current) ? { unsettled: undefined } : undefined,
  );
}

/** Fails the imports that died, and finishes the withdrawals and replacements that were large or cut short. */
export async function settleBatches(store: Store, collection: string): Promise<void> {
  for await (const listed of unsettledBatches(store, collection)) {
    // An uploaded sheet stays in the bucket until all its rows are stored, so it can always go on.
    const batch = await updateBatch(store, listed, (current) =>
      current.state === 'running' && current.kind !== 'reports' && !mayBeWriting(current)
        ? { state: 'failed', ...explained({ code: 'import-unfinished' }), unsettled: true }
        : undefined,
    );
    if (batch?.unsettled) await settleBatch(store, batch);
  }
}
