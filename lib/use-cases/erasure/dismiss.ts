import { ConflictError } from '../../errors.js';
import { audit } from '../../store/data/audit.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import type { Store } from '../../store/data/store.js';
import { requireReport } from '../cases/find.js';
import { removeReport } from '../cases/remove.js';

/** Deletes a rejected file and nothing else of its case, so that whoever may upload can clear it away. */
export async function dismissRejected(store: Store, id: EntryId, by: string): Promise<void> {
  const report = await requireReport(store, id);
  if (report.status !== 'rejected')
    throw new ConflictError(`Report ${id.id} was not rejected, so it can only be erased.`, [{ code: 'not-rejected' }]);
  await audit(store, id.collection, { by, action: 'erase', subject: id.id, detail: 'rejected' });
  await removeReport(store, report);
}
