// Deleting a model for good, because it may hold the words of a case that was erased.
import { audit } from '../../store/data/audit.js';
import { listChanges } from '../../store/data/changes.js';
import {
  deleteVersion,
  getErasuresSeen,
  getLive,
  getVersion,
  listVersions,
  putErasuresSeen,
  putLive,
  putVersion,
} from '../../store/data/models.js';
import type { Store } from '../../store/data/store.js';
import type { Backend } from '../../store/services/backend.js';
import { refreshLiveLayer } from './live-layer.js';

const CHANGES_AT_ONCE = 1000;

/**
 * Deletes a model's files, its version and its place among the rollbacks, unless it is live. A promotion that is under
 * way either sees the mark, or loses its conditional write of the pointer.
 */
export async function discardModel(store: Store, collection: string, version: string): Promise<void> {
  const record = await getVersion(store, collection, version);
  if (record) await putVersion(store, collection, { ...record, discarded: true });
  for (let live = await getLive(store, collection); live; live = await getLive(store, collection)) {
    if (live.version === version) return record && putVersion(store, collection, { ...record, discarded: undefined });
    const history = [...live.previous.filter((each) => each !== version), live.version];
    const previous = history.filter((each, at) => each !== history[at + 1]).slice(0, -1);
    if (await putLive(store, collection, { ...live, previous }, live)) break;
  }
  await deleteVersion(store, collection, version);
}

/** When the oldest erased report had been received. Each call reads only the changes since the last one. */
async function oldestErased(store: Store, collection: string, deadline: number): Promise<string | undefined> {
  let { cursor, oldest } = await getErasuresSeen(store, collection);
  for (let more = true; more && Date.now() < deadline; ) {
    const changes = await listChanges(store, collection, { limit: CHANGES_AT_ONCE, cursor });
    for (const { kind, receivedAt } of changes.items) {
      if (kind === 'erased' && (!oldest || receivedAt < oldest)) oldest = receivedAt;
    }
    [cursor, more] = [changes.nextCursor, changes.more];
    if (changes.items.length > 0) await putErasuresSeen(store, collection, { cursor, oldest });
  }
  return oldest;
}

/**
 * Release 0.1.0 counted texts and not cases, and kept columns' values on the card. So a model that it trained goes, once
 * another has gone live after it, if it may have learned from a report that has been erased.
 */
export async function discardOutdatedModels(backend: Backend, collection: string, deadline: number): Promise<void> {
  const { store } = backend;
  const live = await getLive(store, collection);
  const replaced = (await listVersions(store, collection)).filter(
    ({ source, countsCases, version, createdAt }) =>
      source === 'run' && !countsCases && live && version !== live.version && createdAt < live.promotedAt,
  );
  const oldest = replaced.length > 0 && (await oldestErased(store, collection, deadline));
  const outdated = replaced.filter(({ createdAt }) => oldest && oldest <= createdAt);
  // First, since nothing would call for it again once the versions are gone.
  if (outdated.length > 0) await refreshLiveLayer(backend, { dropOlder: true });
  for (const { version } of outdated) {
    await audit(store, collection, { by: 'housekeeping', action: 'erase', subject: version, detail: 'model' });
    await discardModel(store, collection, version);
  }
}
