// The change feed.
import type { Entry } from '../../records/reports.js';
import { everyShard } from '../clients/indexes.js';
import { allInCurrentFormat, type StoredEntry } from './entries.js';
import { decodeCursor, encodeCursor, type PageRequest, readMerged } from './paging.js';
import type { Store } from './store.js';

export interface Changes {
  items: Entry[];
  /** The cursor to continue from, now or later. */
  nextCursor: string;
  more: boolean;
}

/** What changed after the cursor or time, oldest change first. */
export async function listChanges(
  store: Store,
  collection: string,
  { limit, cursor, since }: PageRequest & { since?: string },
): Promise<Changes> {
  const after = decodeCursor('changes', cursor) ?? since;
  const { found, stoppedAt } = await readMerged<StoredEntry>(store.table, {
    index: 'change-byChange',
    partitions: everyShard(collection),
    to: new Date(Date.now() - store.indexLagMs).toISOString(),
    after,
    limit,
  });
  return {
    items: await allInCurrentFormat(
      store,
      found.map(({ record }) => record),
    ),
    nextCursor: encodeCursor('changes', stoppedAt ?? found.at(-1)?.sortKey ?? after ?? '0'),
    more: stoppedAt !== undefined,
  };
}

/** Whether a report was added, changed or erased since then, or ever. It holds nothing back. */
export async function hasChanged({ table }: Store, collection: string, since?: string): Promise<boolean> {
  const query = { index: 'change-byChange' as const, partitions: everyShard(collection), after: since, limit: 1 };
  return (await readMerged(table, query)).found.length > 0;
}
