import { opaqueId } from '../../digest.js';
import { type BatchCounts, type BatchRecord, noCounts } from '../../records/batches.js';
import { type Key, NEW_ITEM } from '../clients/table.js';
import { decodeCursor, type Page, type PageRequest, readMerged, toPage } from './paging.js';
import type { Store } from './store.js';

export interface BatchId {
  collection: string;
  id: string;
}

const partition = (collection: string): string => `imports#${collection}`;
const batchKey = ({ collection, id }: BatchId): Key => ({ pk: partition(collection), sk: `import#${id}` });
const membersPartition = ({ collection, id }: BatchId): string => `members#${collection}#${id}`;

/** In format 1 a batch has neither its collection nor a revision. */
const toRecord = (collection: string, stored: BatchRecord): BatchRecord => ({
  ...stored,
  collection,
  revision: stored.revision ?? 0,
});

export async function getBatch({ table }: Store, id: BatchId): Promise<BatchRecord | undefined> {
  const stored = await table.get<BatchRecord>(batchKey(id));
  return stored && toRecord(id.collection, stored);
}

export async function everyBatch({ table }: Store, collection: string): Promise<BatchRecord[]> {
  return (await table.all<BatchRecord>(partition(collection), 'import#')).map((each) => toRecord(collection, each));
}

/** The batches, and every one down the line of their replacements: all that `stateOf` needs. */
export async function getBatches(
  { table }: Store,
  collection: string,
  ids: string[],
): Promise<Map<string, BatchRecord>> {
  const batches = new Map<string, BatchRecord>();
  for (let wanted = ids; wanted.length > 0; ) {
    const found = await table.getMany<BatchRecord>([...new Set(wanted)].map((id) => batchKey({ collection, id })));
    for (const batch of found) batches.set(batch.id, toRecord(collection, batch));
    wanted = found.flatMap(({ replacedBy }) => (replacedBy && !batches.has(replacedBy) ? replacedBy : []));
  }
  return batches;
}

/** Writes the next revision, or the first if `revision` is 0. Undefined if another write came first. */
export async function saveBatch({ table }: Store, batch: BatchRecord): Promise<BatchRecord | undefined> {
  const next = { ...batch, revision: batch.revision + 1 };
  const keys = {
    ...batchKey(batch),
    byDate: `${batch.at}#${batch.id}`,
    allKey: batch.sameAs ? undefined : `batches#${batch.collection}`,
    laneKey: batch.state === 'running' || batch.unsettled ? `batches#${batch.collection}#unsettled` : undefined,
  };
  return (await table.put({ ...next, ...keys }, { revision: batch.revision || undefined })) ? next : undefined;
}

/** Applies `change` to the stored batch, again if another write comes between. Returning undefined leaves it alone. */
export async function updateBatch(
  store: Store,
  id: BatchId,
  change: (batch: BatchRecord) => Partial<BatchRecord> | undefined | Promise<Partial<BatchRecord> | undefined>,
): Promise<BatchRecord | undefined> {
  for (;;) {
    const batch = await getBatch(store, id);
    const changes = batch && (await change(batch));
    if (!batch || !changes) return batch;
    const saved = await saveBatch(store, { ...batch, ...changes });
    if (saved) return saved;
  }
}

/** Newest first. */
export async function listBatches(
  { table }: Store,
  collection: string,
  { limit, cursor }: PageRequest,
): Promise<Page<BatchRecord>> {
  const query = { index: 'all-byDate' as const, partitions: [`batches#${collection}`], descending: true, limit };
  return toPage('batches', await readMerged<BatchRecord>(table, { ...query, after: decodeCursor('batches', cursor) }));
}

/** Those that are running, or whose reports may not show their state yet. */
export async function* unsettledBatches({ table }: Store, collection: string): AsyncGenerator<BatchRecord> {
  const query = { index: 'lane-byDate' as const, partition: `batches#${collection}#unsettled` };
  for await (const { record } of table.each<BatchRecord>(query)) yield record;
}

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

const sheetKey = (collection: string, fingerprint: string): Key => ({
  pk: partition(collection),
  sk: `sheet#${fingerprint}`,
});

/** The id of the latest batch that took in a sheet with these rows. */
export async function batchOfSheet(
  { table }: Store,
  collection: string,
  fingerprint: string,
): Promise<string | undefined> {
  return (await table.get<{ batch: string }>(sheetKey(collection, fingerprint)))?.batch;
}

/** False if the sheet is no longer that of the batch `from`. */
export function claimSheet(
  { table }: Store,
  { collection, id }: BatchId,
  fingerprint: string,
  from?: string,
): Promise<boolean> {
  return table.put({ ...sheetKey(collection, fingerprint), batch: id }, from ? { batch: from } : NEW_ITEM);
}
