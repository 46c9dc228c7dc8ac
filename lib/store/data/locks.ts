import { type Key, NEW_ITEM } from '../clients/table.js';
import type { Store } from './store.js';

const lockKey = (name: string): Key => ({ pk: `lock#${name}`, sk: 'lock' });

export async function lockHolder({ table }: Store, name: string): Promise<string | undefined> {
  return (await table.get<{ holder: string }>(lockKey(name)))?.holder;
}

/** Takes a lock that is free, already `holder`'s, or held by something that `isAlive` says has ended. */
export async function takeLock(
  store: Store,
  name: string,
  holder: string,
  isAlive: (holder: string) => boolean | Promise<boolean>,
): Promise<boolean> {
  const current = await lockHolder(store, name);
  if (current === holder) return true;
  if (current !== undefined && (await isAlive(current))) return false;
  const taken = await store.table.put({ ...lockKey(name), holder }, current ? { holder: current } : NEW_ITEM);
  // If the write succeeded but its response was lost, the SDK's retry fails the condition. So check who holds the lock.
  return taken || (await lockHolder(store, name)) === holder;
}

export function releaseLock({ table }: Store, name: string, holder: string): Promise<void> {
  return table.delete(lockKey(name), { holder });
}
