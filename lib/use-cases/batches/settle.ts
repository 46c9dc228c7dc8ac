// Brings reports into line with the states of their batches. Training does not wait for this: it reads the states.
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { type BatchRecord, stateOf } from '../../records/batches.js';
import { batchesOf, withBatchStates } from '../../records/history.js';
import type { Entry, ReportEntry } from '../../records/reports.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { getBatch, getBatches, unsettledBatches, updateBatch } from '../../store/data/batches.js';
import { updateEntry } from '../../store/data/entries.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import { memberIds } from '../../store/data/members.js';
import type { Store } from '../../store/data/store.js';

/** A function is stopped after 15 minutes, and Lambda tries it three times. */
const GIVE_UP_MS = 3_600_000;

const mayBeWriting = ({ counts, at }: BatchRecord): boolean => !counts && Date.now() - Date.parse(at) < GIVE_UP_MS;

const flagsOf = ({ sources, labels }: ReportEntry): unknown[] => [
  ...sources.map(({ ended }) => ended),
  ...labels.map(({ withdrawn }) => withdrawn),
];

export function settleReport(store: Store, id: EntryId): Promise<Entry | undefined> {
  return updateEntry(store, id, async (entry) => {
    if (entry.kind === 'erased') return undefined;
    const batches = await getBatches(store, id.collection, batchesOf(entry));
    const settled = withBatchStates(entry, (batch) => stateOf(batch, batches));
    return isDeepStrictEqual(flagsOf(settled), flagsOf(entry)) ? undefined : settled;
  });
}

/** The reports of a batch, and of every batch up the line that it replaces. */
export async function affectedBy(store: Store, batch: BatchRecord): Promise<string[]> {
  const { collection, replaces } = batch;
  const replaced = replaces && (await getBatch(store, { collection, id: replaces }));
  return [...new Set([...(await memberIds(store, batch)), ...(replaced ? await affectedBy(store, replaced) : [])])];
}

export async function settleBatch(store: Store, batch: BatchRecord): Promise<void> {
  const { collection } = batch;
  await pMap(await affectedBy(store, batch), (id) => settleReport(store, { collection, id }), IN_FLIGHT);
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
        ? { state: 'failed', message: 'The import did not finish. Send the sheet again.', unsettled: true }
        : undefined,
    );
    if (batch?.unsettled) await settleBatch(store, batch);
  }
}
