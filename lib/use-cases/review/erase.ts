import pMap from 'p-map';
import { NotFoundError } from '../../errors.js';
import type { Entry, ExampleEntry, ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { audit } from '../../store/data/audit.js';
import { getEntry, updateEntry } from '../../store/data/entries.js';
import { eachReceived } from '../../store/data/listing.js';
import { purgeErased } from '../../store/data/purge.js';
import { activeRun, purgeRunFiles, updateRun } from '../../store/data/runs.js';
import type { Store } from '../../store/data/store.js';
import { purgeTexts } from '../../store/data/texts.js';
import { deleteUpload } from '../../store/data/uploads.js';
import { daysBefore, now } from '../../time.js';

/** Erases a report or an imported row. The text goes first, so that a half-done erasure is still listed. */
export async function erase(store: Store, collection: Collection, id: string, by: string): Promise<void> {
  const entry = await getEntry(store, { collection: collection.name, id });
  if (!entry) throw new NotFoundError(`There is no report ${id} in ${collection.name}.`);
  if (entry.kind === 'erased') return purgeErased(store, entry);

  await audit(store, collection.name, { by, action: 'erase', subject: id });
  if (entry.kind === 'report' && entry.versionId) await deleteUpload(store, entry);
  await purgeTexts(store, entry);
  if (mayBeTrainedOn(collection, entry)) await cancelTraining(store, collection.name);
  await updateEntry(store, entry, ({ receivedAt, revision }) => ({
    kind: 'erased',
    collection: collection.name,
    id,
    receivedAt,
    revision,
    changedAt: now(),
  }));
  await purgeErased(store, entry);
}

/** An unlabelled report is trained on if it is presumed true, or is the first text of a labelled case. */
function mayBeTrainedOn({ presumeTrueAfterDays }: Collection, entry: Entry): boolean {
  return entry.kind !== 'report' || entry.revision > 1 || !!entry.caseNumber || presumeTrueAfterDays !== undefined;
}

async function cancelTraining(store: Store, collection: string): Promise<void> {
  const run = await activeRun(store, collection);
  if (!run) return;
  await updateRun(store, run, { cancelled: true });
  await purgeRunFiles(store, run);
}

const EXPIRED_AT_ONCE = 500;

/** Erases what is older than the collection's retention period, a limited batch per call. Returns how many. */
export async function eraseExpired(store: Store, collection: Collection): Promise<number> {
  // Wait for a training run to end: an erasure cancels it, so a busy collection could otherwise never finish one.
  if (!collection.retentionDays || (await activeRun(store, collection.name))) return 0;
  const range = { to: daysBefore(collection.retentionDays) };
  const ids = new Set<string>();
  for (const facet of ['all', 'labelled'] as const) {
    for await (const { id } of eachReceived<ReportEntry | ExampleEntry>(store, collection.name, facet, range)) {
      if (ids.size === EXPIRED_AT_ONCE) break;
      ids.add(id);
    }
  }
  await pMap(ids, (id) => erase(store, collection, id, 'retention'), { concurrency: 8 });
  return ids.size;
}
