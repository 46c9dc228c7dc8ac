// How a sheet's batch begins and ends. Its rows count from the one write that marks it complete.

import { randomUUID } from 'node:crypto';
import { ConflictError, InputError } from '../../errors.js';
import { inEnglish } from '../../i18n/causes.js';
import { type Batch, type BatchCounts, type BatchRecord, noCounts } from '../../records/batches.js';
import { holdsCaseNumber } from '../../records/cases.js';
import { audit } from '../../store/data/audit.js';
import { batchOfSheet, claimSheet, getBatch, saveBatch, updateBatch } from '../../store/data/batches.js';
import type { Store } from '../../store/data/store.js';
import { now } from '../../time.js';
import { requireBatch, withState } from './read.js';
import { countRepeat, type Load, matchRows } from './rows.js';
import { settleBatch } from './settle.js';

export type BatchRequest = Pick<Batch, 'kind' | 'name' | 'options' | 'by' | 'replaces'> & { id?: string };

const MESSAGE_CHARACTERS = 4000;

export function newBatch(collection: string, { id = randomUUID(), ...request }: BatchRequest): BatchRecord {
  return { id, collection, ...request, at: now(), state: 'running', revision: 0 };
}

/** The batch as it is stored, by this call or by an earlier one. */
export async function ensureBatch(store: Store, batch: BatchRecord): Promise<BatchRecord> {
  return (await getBatch(store, batch)) ?? (await saveBatch(store, batch)) ?? ensureBatch(store, batch);
}

export async function requireReplaceable(
  store: Store,
  collection: string,
  { kind, replaces }: Pick<Batch, 'kind' | 'replaces'>,
): Promise<BatchRecord | undefined> {
  if (!replaces) return undefined;
  const old = await requireBatch(store, { collection, id: replaces });
  if (old.kind !== kind)
    throw new InputError(`Batch ${old.id} holds ${old.kind}, so a sheet of ${kind} cannot replace it.`, [
      { code: 'other-kind' },
    ]);
  if (old.state === 'complete') return old;
  throw new ConflictError(
    `Batch ${old.id} is ${old.state}${old.state === 'replaced' ? ` by ${old.replacedBy}` : ''}, so it cannot be replaced.`,
    [{ code: 'not-replaceable' }],
  );
}

/** The batch that holds, or is taking in, the same sheet. A withdrawn sheet can be sent again, and any can replace another. */
export async function twinOf(
  store: Store,
  { collection, id, replaces }: BatchRecord,
  claimant: string | undefined,
): Promise<BatchRecord | undefined> {
  const stored = claimant && claimant !== id && (await getBatch(store, { collection, id: claimant }));
  if (!stored || stored.state === 'failed' || stored.state === 'withdrawn') return undefined;
  const twin = await withState(store, stored);
  const addsNothing = !replaces || replaces === twin.id || (replaces === twin.replaces && twin.state !== 'replaced');
  return addsNothing ? twin : undefined;
}

/**
 * Returns the batch that the rows belong to. If the same sheet came before, that is its batch, and `job` only points
 * at it. So an import that was cut short goes on where it stopped.
 */
export async function openBatch(store: Store, job: BatchRecord, load: Load): Promise<BatchRecord> {
  const { collection } = job;
  const known = await getBatch(store, job);
  if (known?.sameAs) return requireBatch(store, { collection, id: known.sameAs });
  const claimant = await batchOfSheet(store, collection, load.fingerprint);
  if (known && (known.state !== 'running' || claimant === job.id)) return known;

  const twin = await twinOf(store, job, claimant);
  const old = twin ? undefined : await requireReplaceable(store, collection, job);
  const counts = twin && countRepeat(await matchRows(store, job, load.rows), job);
  await ensureBatch(store, job);
  const batch = (await updateBatch(store, job, () => ({
    reading: load.reading,
    message: job.message ?? load.message,
    why: job.why ?? load.why,
    namesCase: holdsCaseNumber(job.name, load.caseNumbers) || undefined,
    ...(twin ? { state: 'complete', sameAs: twin.id, counts } : { since: old?.since ?? old?.at }),
  }))) as BatchRecord;
  if (twin) return twin;
  return (await claimSheet(store, job, load.fingerprint, claimant)) ? batch : openBatch(store, job, load);
}

/** The note on a batch whose rows were kept although it could not replace the old one. */
export function replacedNothing({ message, why = [] }: InputError): Pick<Batch, 'message' | 'why'> {
  const cause = { code: 'replaced-nothing' } as const;
  return { message: `${inEnglish(cause)} ${message}`, why: [cause, ...why] };
}

/** False if another sheet has replaced the old batch meanwhile, or is about to. */
async function takePlaceOf(store: Store, { collection, id, replaces = '' }: BatchRecord): Promise<boolean> {
  const old = await updateBatch(store, { collection, id: replaces }, async (current) => {
    const rival = current.replacedBy ? await getBatch(store, { collection, id: current.replacedBy }) : undefined;
    const isFree = (await withState(store, current)).state === 'complete' && rival?.state !== 'running';
    return isFree ? { replacedBy: id } : undefined;
  });
  return old?.replacedBy === id;
}

/** Returns the batch as it ended, which is withdrawn if someone withdrew it on its way in. */
export async function closeBatch(store: Store, batch: BatchRecord, counts: BatchCounts): Promise<BatchRecord> {
  const { collection, id, kind, by, replaces } = batch;
  const missed = replaces && !(await takePlaceOf(store, batch));
  const conflict = new ConflictError({ code: 'replaced-meanwhile', values: { replaces: replaces ?? '' } });
  // An uploaded sheet's reports are kept all the same, since its sender is not there to be told.
  if (missed && kind !== 'reports') throw await failBatch(store, batch, conflict).then(() => conflict);
  const place = missed ? { replaces: undefined, ...replacedNothing(conflict) } : {};
  const detail = `${kind}: ${counts.added} added, ${counts.changed} changed${replaces && !missed ? `, replaces ${replaces}` : ''}`;
  await audit(store, collection, { by, action: 'import', subject: id, detail });
  const closed = (await updateBatch(store, batch, ({ state }) => {
    if (state === 'complete') return undefined;
    if (state !== 'running') return { counts, unsettled: true };
    return { state: 'complete', counts, ...place, unsettled: replaces ? true : undefined };
  })) as BatchRecord;
  if (closed.unsettled) await settleBatch(store, closed);
  return closed;
}

export async function failBatch(store: Store, batch: BatchRecord, { message, why }: InputError): Promise<void> {
  const failed = await updateBatch(store, batch, ({ state }) =>
    state === 'running'
      ? { state: 'failed', message: message.slice(0, MESSAGE_CHARACTERS), why, counts: noCounts(), unsettled: true }
      : undefined,
  );
  if (failed?.unsettled) await settleBatch(store, failed);
}
