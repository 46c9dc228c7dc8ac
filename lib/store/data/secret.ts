// Hashes that say nothing without the stack's key. A plain hash of a case number is undone by trying every number.
import { createHmac, randomBytes } from 'node:crypto';
import { NEW_ITEM } from '../clients/table.js';
import type { Store } from './store.js';

export type KeyedHash = (...parts: unknown[]) => string;

const SECRET_KEY = { pk: 'secret', sk: 'hash-key' };
const secrets = new WeakMap<Store['table'], string>();

async function secretOf({ table }: Store): Promise<string> {
  for (;;) {
    const stored = await table.get<{ secret: string }>(SECRET_KEY);
    if (stored) return stored.secret;
    await table.put({ ...SECRET_KEY, secret: randomBytes(32).toString('hex') }, NEW_ITEM);
  }
}

export async function keyedHash(store: Store): Promise<KeyedHash> {
  const secret = secrets.get(store.table) ?? (await secretOf(store));
  secrets.set(store.table, secret);
  return (...parts) => createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
