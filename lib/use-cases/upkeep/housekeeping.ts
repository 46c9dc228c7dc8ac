import { randomUUID } from 'node:crypto';
import { releaseLock, takeLock } from '../../store/data/locks.js';
import type { Backend } from '../../store/services/backend.js';
import { refreshCounts } from '../review/counts.js';
import { eraseExpired } from '../review/erase.js';
import { endAbandonedRun } from '../training/lifecycle.js';

const LOCK = 'housekeeping';
const MAX_MS = 900_000;

/** What is done each minute. A turn that finds the last one still at work does nothing. */
export async function keepHouse(backend: Backend): Promise<void> {
  const { store, settings } = backend;
  const holder = `${Date.now()}#${randomUUID()}`;
  if (!(await takeLock(store, LOCK, holder, (other) => Date.now() - Number.parseInt(other, 10) < MAX_MS))) return;
  try {
    for (const collection of settings.collections) {
      await endAbandonedRun(backend, collection.name);
      await eraseExpired(store, collection);
      await refreshCounts(store, collection.name);
    }
  } finally {
    await releaseLock(store, LOCK, holder);
  }
}

/** After a deploy or a restart, no turn is at work, whatever the lock says. */
export async function resetHousekeeping({ store }: Backend): Promise<void> {
  await takeLock(store, LOCK, 'install', () => false);
  await releaseLock(store, LOCK, 'install');
}
