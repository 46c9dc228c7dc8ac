import { ConflictError } from '../../errors.js';
import { isDecided } from '../../records/history.js';
import type { Report } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { audit } from '../../store/data/audit.js';
import { saveEntry } from '../../store/data/entries.js';
import type { Store } from '../../store/data/store.js';
import { requireReport } from '../cases/find.js';
import { publicReport } from './read.js';

export interface Taking {
  release?: boolean;
  /** The colleague who has it, to take it from them. */
  from?: string;
}

/** Shows colleagues who is working on a report. It locks nothing: anyone may still record the outcome. */
export async function takeReport(
  store: Store,
  collection: Collection,
  id: string,
  taking: Taking,
  by: string,
): Promise<Report> {
  const report = await requireReport(store, { collection: collection.name, id });
  const takenBy = taking.release ? undefined : by;
  if (report.takenBy === takenBy) return publicReport(collection, report);
  if (isDecided(report))
    throw new ConflictError(`Report ${id} has its outcome already.`, [{ code: 'decided-already' }]);
  if (report.takenBy && report.takenBy !== by && report.takenBy !== taking.from)
    throw new ConflictError(`${report.takenBy} has taken report ${id}. Name them to take it from them.`, [
      { code: 'taken', values: { by: report.takenBy } },
    ]);
  const saved = await saveEntry(store, { ...report, takenBy });
  if (!saved) return takeReport(store, collection, id, taking, by);
  await audit(store, collection.name, { by, action: takenBy ? 'take' : 'release', subject: id });
  return publicReport(collection, saved);
}
