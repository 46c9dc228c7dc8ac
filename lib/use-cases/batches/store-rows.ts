// Stores a sheet's rows under its batch. Every step can be repeated.

import pMap from 'p-map';
import type { BatchRecord } from '../../records/batches.js';
import type { Entry, ReportEntry } from '../../records/reports.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { getBatch } from '../../store/data/batches.js';
import { getEntry, saveEntry } from '../../store/data/entries.js';
import { addCounts, addMembers } from '../../store/data/members.js';
import { purgeErased } from '../../store/data/purge.js';
import type { Store } from '../../store/data/store.js';
import { removeReport } from '../cases/remove.js';
import { countMatches, isIn, type Load, type Match, matchRows } from './rows.js';

export const ROWS_AT_ONCE = 500;

async function storeRow(store: Store, batch: BatchRecord, { row, id, stored }: Match): Promise<Entry | undefined> {
  for (let entry: Entry | undefined = stored; ; entry = await getEntry(store, { collection: batch.collection, id })) {
    if (entry?.kind === 'erased') return entry;
    const report = entry ?? (await row.create?.(id, batch));
    if (!report) return undefined;
    const saved = isIn(report, batch) ? report : await saveEntry(store, row.addTo(report, batch));
    if (saved) return row.afterwards?.(saved).then(() => saved) ?? saved;
  }
}

/** Stores the part that starts at row `start`, unless the batch has ended. Returns the reports that it made. */
export async function storePart(
  store: Store,
  batch: BatchRecord,
  { rows }: Load,
  start: number,
): Promise<ReportEntry[]> {
  const { collection } = batch;
  if ((await getBatch(store, batch))?.state !== 'running') return [];
  const part = rows.slice(start, start + ROWS_AT_ONCE);
  const before = await matchRows(store, batch, part);
  const wanted = before.filter(({ isErased }) => !isErased);
  await addMembers(
    store,
    batch,
    start,
    wanted.map(({ id }) => id),
  );
  await pMap(wanted, (match) => storeRow(store, batch, match), IN_FLIGHT);

  // An erasure may have come between the first look and the writes.
  const after = await matchRows(store, batch, part);
  await pMap(
    after,
    async (match) => {
      // What was there before this batch, the erasure has dealt with.
      const isOwn = match.stored?.sources[0]?.batch === batch.id;
      if (match.stored && isOwn && match.isMarked) await removeReport(store, match.stored);
      else if (match.isErased && match.row.trace) await purgeErased(store, { collection, id: match.id });
      match.isErased ||= isOwn && match.isMarked;
    },
    IN_FLIGHT,
  );
  await addCounts(store, batch, start, countMatches(after, batch));
  return after.flatMap(({ stored, isErased }, at) => (stored && !isErased && !before[at].stored ? stored : []));
}
