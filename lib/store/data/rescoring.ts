// Only a collection's latest rescoring is kept.
import type { Rescoring } from '../../records/rescoring.js';
import type { Key } from '../clients/table.js';
import type { Store } from './store.js';

const keyOf = (collection: string): Key => ({ pk: `rescoring#${collection}`, sk: 'latest' });

export const getRescoring = ({ table }: Store, collection: string): Promise<Rescoring | undefined> =>
  table.get<Rescoring>(keyOf(collection));

export async function beginRescoring({ table }: Store, collection: string, rescoring: Rescoring): Promise<void> {
  await table.put({ ...keyOf(collection), ...rescoring });
}

/** Does nothing once that rescoring has ended or another has begun, since a message can come late or twice. */
export async function advanceRescoring({ table }: Store, collection: string, rescoring: Rescoring): Promise<void> {
  await table.put({ ...keyOf(collection), ...rescoring }, { id: rescoring.id, endedAt: undefined });
}
