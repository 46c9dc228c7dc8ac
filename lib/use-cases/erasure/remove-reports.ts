// Removes reports, and mends what they leave behind: a run that holds them, their cases, and their batches' names.
import pMap from 'p-map';
import { caseKeyOf } from '../../records/cases.js';
import { inCaseOrder } from '../../records/history.js';
import type { ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { audit } from '../../store/data/audit.js';
import { dropFromDayList } from '../../store/data/day-list.js';
import { updateEntry } from '../../store/data/entries.js';
import { keyedHash } from '../../store/data/secret.js';
import type { Store } from '../../store/data/store.js';
import { versionsOf } from '../cases/find.js';
import { cancelTraining, removeReport } from '../cases/remove.js';
import { forgetNames } from './sheet-names.js';

const AT_ONCE = { concurrency: 8 };

export async function removeReports(
  store: Store,
  collection: Collection,
  reports: ReportEntry[],
  by: string,
): Promise<void> {
  const hash = await keyedHash(store);
  const ids = new Set(reports.map(({ id }) => id));
  const isTrainedOn = reports.some((report) => mayBeTrainedOn(collection, report));
  await forgetNames(store, collection.name, reports);
  if (isTrainedOn) await cancelTraining(store, collection.name);
  await pMap(
    reports,
    async (report) => {
      const detail = caseKeyOf(report) && `case ${hash('case', caseKeyOf(report))}`;
      await audit(store, collection.name, { by, action: 'erase', subject: report.id, detail });
      await markLaterVersions(store, report, ids);
      await removeReport(store, report);
    },
    AT_ONCE,
  );
  await dropFromDayList(store, collection.name, ids);
  // A run may have begun meanwhile, and read a text before it went.
  if (isTrainedOn) await cancelTraining(store, collection.name);
}

/** Documents are trained on with or without a label. */
const mayBeTrainedOn = ({ unit }: Collection, { labels }: ReportEntry): boolean =>
  unit === 'document' || labels.length > 0;

/** If the original goes alone, no later version takes its place. A copy of it can. */
async function markLaterVersions(store: Store, report: ReportEntry, going: Set<string>): Promise<void> {
  if (report.isUtterance) return;
  const [original, ...later] = inCaseOrder(await versionsOf(store, report));
  if (original?.id !== report.id) return;
  for (const version of later.filter(({ id, digest }) => !going.has(id) && (!digest || digest !== report.digest))) {
    await updateEntry(store, version, (entry) =>
      entry.kind === 'report' ? { ...entry, followsErased: true } : undefined,
    );
  }
}
