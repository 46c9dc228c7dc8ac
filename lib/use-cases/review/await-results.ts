import { setTimeout as sleep } from 'node:timers/promises';
import { VeripolError } from '../../errors.js';
import type { Report } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import type { ObjectVersion } from '../../store/clients/bucket.js';
import { getEntries, reportsAmong } from '../../store/data/entries.js';
import { memberIds } from '../../store/data/members.js';
import type { Store } from '../../store/data/store.js';
import { getReceipts, type Receipt, reportId } from '../../store/data/uploads.js';
import { OCR_CONFINES } from '../scoring/confines.js';
import { publicReport } from './read.js';

const PATIENCE_MS = (OCR_CONFINES.seconds + 120) * 1000;

/**
 * For each upload, how many reports it held and those that are stored. Gives up when none has come for longer than OCR
 * may run.
 */
export async function awaitResults(
  store: Store,
  settings: Collection,
  uploads: ObjectVersion[],
): Promise<{ rows: number; reports: Report[] }[]> {
  const collection = settings.name;
  const receipts = new Map<ObjectVersion, Receipt>();
  let [waiting, lastNews, pause] = [uploads, Date.now(), 25];
  while (waiting.length > 0) {
    if (Date.now() - lastNews > PATIENCE_MS) {
      throw new VeripolError(
        `${waiting.length} uploads have no result yet. They are safe: is scoring paused or failing?`,
      );
    }
    await sleep(pause);
    pause = Math.min(1000, pause * 1.3);
    for (const [at, receipt] of (await getReceipts(store, waiting)).entries()) {
      if (!receipt) continue;
      receipts.set(waiting[at], receipt);
      lastNews = Date.now();
    }
    waiting = waiting.filter((upload) => !receipts.has(upload));
  }
  const all = uploads.map((upload) => receipts.get(upload) as Receipt);
  const idsOf = async ({ source, reports, batch }: Receipt): Promise<string[]> =>
    batch
      ? memberIds(store, { collection, id: batch })
      : Array.from({ length: reports }, (_, place) => reportId(source, place));
  const ids = await Promise.all(all.map(idsOf));
  const entries = await getEntries(store, collection, ids.flat());
  return all.map(({ reports: rows }, at) => ({
    rows,
    reports: reportsAmong(ids[at].flatMap((id) => entries.get(id) ?? [])).map((entry) => publicReport(settings, entry)),
  }));
}
