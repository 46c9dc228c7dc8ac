// Which reports each part of a batch touched, and its counts.

import { opaqueId } from '../../digest.js';
import { type BatchCounts, noCounts } from '../../records/batches.js';
import { NEW_ITEM } from '../clients/table.js';
import type { BatchId } from './batches.js';
import type { Store } from './store.js';

const membersPartition = ({ collection, id }: BatchId): string => `members#${collection}#${id}`;

/** Orders the parts of a batch: the number of a part's first row, or a lone report's id. */
const placeKey = (place: number | string): string => String(place).padStart(9, '0');

/** Notes the reports that a part of a batch brings or labels. This comes before they are written. */
export async function addMembers(
  { table }: Store,
  batch: BatchId,
  place: number | string,
  ids: string[],
): Promise<void> {
  if (ids.length > 0)
    await table.put({ pk: membersPartition(batch), sk: `members#${placeKey(place)}#${opaqueId(ids)}`, ids }, NEW_ITEM);
}

export async function memberIds({ table }: Store, batch: BatchId): Promise<string[]> {
  return [
    ...new Set((await table.all<{ ids: string[] }>(membersPartition(batch), 'members#')).flatMap(({ ids }) => ids)),
  ];
}

export async function firstMember({ table }: Store, batch: BatchId): Promise<string | undefined> {
  const { found } = await table.page<{ ids: string[] }>({
    partition: membersPartition(batch),
    from: 'members#',
    limit: 1,
  });
  return found[0]?.record.ids[0];
}

/** A part that is stored again keeps its first counts. */
export async function addCounts(
  { table }: Store,
  batch: BatchId,
  place: number | string,
  counts: BatchCounts,
): Promise<void> {
  await table.put({ pk: membersPartition(batch), sk: `counts#${placeKey(place)}`, ...counts }, NEW_ITEM);
}

export async function sumCounts({ table }: Store, batch: BatchId): Promise<BatchCounts> {
  const sum = noCounts();
  for (const part of await table.all<BatchCounts>(membersPartition(batch), 'counts#')) {
    for (const [name, count] of Object.entries(part) as [keyof BatchCounts, number][])
      sum[name] = (sum[name] ?? 0) + count;
  }
  return sum;
}
