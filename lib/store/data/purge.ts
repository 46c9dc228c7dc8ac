import { deleteDetails } from './entries.js';
import type { EntryId } from './entry-keys.js';
import type { Store } from './store.js';
import { purgeTexts } from './texts.js';

/** Removes all that is stored under an id but its tombstone. A writer that finds a tombstone calls this too. */
export async function purgeErased(store: Store, id: EntryId): Promise<void> {
  await Promise.all([purgeTexts(store, id), deleteDetails(store, id)]);
}
