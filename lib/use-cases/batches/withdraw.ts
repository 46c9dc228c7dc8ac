import { ConflictError } from '../../errors.js';
import type { BatchRecord } from '../../records/batches.js';
import { audit } from '../../store/data/audit.js';
import { type BatchId, updateBatch } from '../../store/data/batches.js';
import { firstMember } from '../../store/data/members.js';
import type { Store } from '../../store/data/store.js';
import { now } from '../../time.js';
import { cancelTraining } from '../cases/remove.js';
import { requireBatch, rowsOf, withState } from './read.js';
import { settleBatch } from './settle.js';

async function requireWithdrawable(store: Store, batch: BatchRecord): Promise<void> {
  const { id, state, replacedBy, sameAs, kind, counts } = await withState(store, batch);
  if (sameAs) throw new ConflictError({ code: 'added-nothing', values: { id, sameAs } });
  if (state === 'replaced')
    throw new ConflictError(`Batch ${id} no longer counts: ${replacedBy} replaced it.`, [{ code: 'batch-replaced' }]);
  if (kind === 'outcomes' && rowsOf(batch) > (counts?.erased ?? 0) && !(await firstMember(store, batch))) {
    throw new ConflictError({ code: 'untraced-outcomes', values: { id } });
  }
}

/**
 * Takes back a batch's rows and labels with one write. Its reports are then brought into line at once, or by
 * housekeeping if there are more than `maxSettled`. Doing it again changes nothing.
 */
export async function withdrawBatch(store: Store, id: BatchId, by: string, maxSettled = Infinity): Promise<void> {
  await requireBatch(store, id);
  const batch = (await updateBatch(store, id, async (current) => {
    if (current.state === 'withdrawn' || current.state === 'failed') return undefined;
    await requireWithdrawable(store, current);
    await audit(store, id.collection, { by, action: 'withdraw', subject: id.id, detail: current.kind });
    return { state: 'withdrawn', withdrawnBy: by, withdrawnAt: now(), unsettled: true };
  })) as BatchRecord;
  if (batch.unsettled) {
    await cancelTraining(store, id.collection);
    await settleBatch(store, batch, maxSettled);
  }
}
