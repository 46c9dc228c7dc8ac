// Erasure of a report or a case, with every copy.
import { randomUUID } from 'node:crypto';
import pMap from 'p-map';
import { NotFoundError } from '../../errors.js';
import { type CaseName, caseKeyOf, isBareNumber, isCaseNumber, REPORT_ID } from '../../records/cases.js';
import type { Erased, ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { getEntry } from '../../store/data/entries.js';
import { markCaseErased, markTextsErased, putErasure, wasNumberErased } from '../../store/data/erasures.js';
import { listRowsWithId } from '../../store/data/finding.js';
import { requireMigrated } from '../../store/data/migration.js';
import type { Store } from '../../store/data/store.js';
import { now } from '../../time.js';
import {
  casesAt,
  copiesOf,
  noneMatches,
  reportsNumbered,
  rowsWithId,
  severalMatch,
  stationOf,
  versionsOf,
} from '../cases/find.js';
import { removeReport } from '../cases/remove.js';
import { removeReports } from './remove-reports.js';
import { eraseSheetsHolding } from './sheets.js';

interface Request {
  store: Store;
  collection: Collection;
  by: string;
}

const NOTHING: Erased = { ids: [], uploaded: 0, imported: 0, sheets: 0 };

async function otherCopies(store: Store, reports: ReportEntry[]): Promise<ReportEntry[]> {
  const copies = await pMap(reports, (report) => copiesOf(store, report), IN_FLIGHT);
  const ids = new Set(reports.map(({ id }) => id));
  return [...new Map(copies.flat().flatMap((copy) => (ids.has(copy.id) ? [] : [[copy.id, copy] as const]))).values()];
}

/** What was asked for goes last, so that after a failure the same request finds it, and through it the rest. */
async function eraseWithCopies(
  { store, collection, by }: Request,
  reports: ReportEntry[],
  name?: CaseName,
): Promise<Erased> {
  await markTextsErased(store, collection.name, reports);
  const copies = await otherCopies(store, reports);
  const all = [...reports, ...copies];
  const ids = all.map(({ id }) => id);
  await putErasure(store, collection.name, { id: randomUUID(), at: now(), by, ids });
  const sheets = await eraseSheetsHolding(store, collection.name, { reports, caseNumber: name?.caseNumber }, by);
  for (const some of [copies, reports]) await removeReports(store, collection, some, by);
  const imported = all.filter(({ status }) => status === 'imported').length;
  return { ids, uploaded: all.length - imported, imported, sheets };
}

async function eraseVersions(request: Request, name: CaseName, find: () => Promise<ReportEntry[]>): Promise<Erased> {
  const { store, collection } = request;
  // An import that writes after the marks sees them, and what it wrote before them is found by looking again.
  await markCaseErased(store, collection.name, name);
  return eraseWithCopies(request, await find(), name);
}

/** Erases a report and its copies; with `wholeCase`, its case's other versions too. */
export async function eraseReport(
  store: Store,
  collection: Collection,
  id: string,
  by: string,
  wholeCase = false,
): Promise<Erased> {
  await requireMigrated(store, collection.name);
  const entry = await getEntry(store, { collection: collection.name, id });
  if (!entry) throw new NotFoundError(`There is no report ${id} in ${collection.name}.`);
  if (entry.kind === 'erased') return removeReport(store, entry).then(() => NOTHING);
  const request = { store, collection, by };
  if (!wholeCase || !caseKeyOf(entry)) return eraseWithCopies(request, [entry]);
  const name = { caseNumber: entry.caseNumber, station: stationOf(await versionsOf(store, entry)) };
  return eraseVersions(request, name, async () => [
    ...(await versionsOf(store, entry)),
    ...(await rowsNamed(request, entry)),
  ]);
}

/** Imported rows that bear a case's number only in their `id` column. */
async function rowsNamed({ store, collection }: Request, { caseNumber = '' }: CaseName): Promise<ReportEntry[]> {
  if (isBareNumber(caseNumber)) return [];
  const rows = await listRowsWithId(store, collection.name, caseNumber);
  return rows.filter((row) => !caseKeyOf(row));
}

/** Erases what a person names: a report by its id, a case by its number, or an imported row by its `id` column. */
export async function eraseNamed(
  store: Store,
  collection: Collection,
  reference: string,
  station: string | undefined,
  by: string,
): Promise<Erased> {
  const isStored = REPORT_ID.test(reference) && (await getEntry(store, { collection: collection.name, id: reference }));
  if (isStored) return eraseReport(store, collection, reference, by);
  await requireMigrated(store, collection.name);
  const request = { store, collection, by };
  const name = { caseNumber: reference, station };
  const findCases = async (): Promise<ReportEntry[][]> =>
    casesAt(await reportsNumbered(store, collection.name, name), station);
  const cases = await findCases();
  if (cases.length > 1)
    throw severalMatch(
      reference,
      cases.map((reports) => ({ ...reports[0], station: stationOf(reports) })),
    );
  if (cases.length === 1) {
    const found = { caseNumber: reference, station: stationOf(cases[0]) };
    return eraseVersions(request, found, async () => [
      ...(await findCases()).flat(),
      ...(await rowsNamed(request, name)),
    ]);
  }

  const rows = station ? [] : await rowsWithId(store, collection.name, reference);
  if (new Set(rows.map(({ digest, id }) => digest ?? id)).size > 1) throw severalMatch(reference, rows);
  if (rows.length > 0) return eraseWithCopies(request, rows);

  const sheets = isCaseNumber(reference)
    ? await eraseSheetsHolding(store, collection.name, { reports: [], caseNumber: reference }, by)
    : 0;
  if (sheets > 0 || (await wasNumberErased(store, collection.name, name))) return { ...NOTHING, sheets };
  throw noneMatches(collection.name, reference, station);
}
