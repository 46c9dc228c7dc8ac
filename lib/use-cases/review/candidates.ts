// The cases from which a day's list is chosen.
import { randomInt } from 'node:crypto';
import { dailyList } from '../../method/review/daily-list.js';
import { seededRandom } from '../../method/solvers/random.js';
import { groupByCase, mayShareNumber } from '../../records/cases.js';
import { inCaseOrder } from '../../records/history.js';
import type { ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import type { Mark } from '../../store/data/day-list.js';
import { listNewest } from '../../store/data/finding.js';
import { listReports } from '../../store/data/listing.js';
import { everyItem } from '../../store/data/paging.js';
import type { Store } from '../../store/data/store.js';
import { copiesOf, versionsOf } from '../cases/find.js';

/** A lot needs all its candidates, and they are read within one request. */
const PILOT_REPORTS = 50_000;

export interface Places {
  day: string;
  free: number;
  /** The reports on the list so far, which an index may not show as listed yet. */
  taken: Set<string>;
}

/**
 * A case is listed once, by its first scored report, and only while nobody has followed up any version or copy of it.
 * The hearings of one case number are each a case.
 */
function isCandidate(
  { unit }: Collection,
  { taken }: Places,
  report: ReportEntry,
  { versions, copies }: { versions: ReportEntry[]; copies: ReportEntry[] },
): boolean {
  const related = inCaseOrder([report, ...(unit === 'document' ? versions : []), ...copies]);
  return (
    related.every(({ id, outcome, listedOn }) => outcome === 'pending' && !listedOn && !taken.has(id)) &&
    related.find(({ status }) => status === 'scored')?.id === report.id
  );
}

async function topCandidates(store: Store, collection: Collection, places: Places): Promise<ReportEntry[]> {
  const found = [];
  const open = { status: 'scored', outcome: 'pending' } as const;
  for await (const report of everyItem((cursor) => listReports(store, collection.name, open, { limit: 50, cursor }))) {
    if (report.listedOn) continue;
    const [versions, copies] = await Promise.all([versionsOf(store, report), copiesOf(store, report)]);
    if (isCandidate(collection, places, report, { versions, copies }) && found.push(report) === places.free) break;
  }
  return found;
}

function candidatesAmong(reports: ReportEntry[], collection: Collection, places: Places): ReportEntry[] {
  const byText = new Map<string | undefined, ReportEntry[]>();
  for (const report of reports)
    if (report.digest) byText.set(report.digest, [...(byText.get(report.digest) ?? []), report]);
  return groupByCase(reports).flatMap((versions) =>
    versions.filter((report) => {
      const copies = (byText.get(report.digest) ?? []).filter((copy) => mayShareNumber(copy, report));
      return isCandidate(collection, places, report, { versions, copies });
    }),
  );
}

/** An imported row can hold the outcome of an uploaded report's case. */
async function pilotReports(store: Store, { name }: Collection): Promise<ReportEntry[]> {
  const [queue, labelled] = await Promise.all([
    listNewest(store, name, 'all', PILOT_REPORTS),
    listNewest(store, name, 'labelled', PILOT_REPORTS),
  ]);
  return [...queue, ...labelled.filter(({ status }) => status === 'imported')];
}

/** Fills as many of the free places as there are candidates. */
export async function chooseCases(store: Store, collection: Collection, places: Places): Promise<Mark[]> {
  const { pilotShare } = collection;
  const reports = pilotShare ? await pilotReports(store, collection) : [];
  const open = pilotShare
    ? candidatesAmong(reports, collection, places)
    : await topCandidates(store, collection, places);
  const { choices, alsoDrawn, chance } = dailyList(
    {
      candidates: open.map(({ id, probability }) => ({ id, probability: probability ?? 0 })),
      capacity: places.free,
      pilotShare,
      rankedBefore: reports.filter(({ chosenBy }) => chosenBy === 'rank').map(({ id }) => id),
    },
    seededRandom(randomInt(2 ** 31)),
  );
  const listed = choices.map(({ id, chosenBy }): Mark => {
    const how = chosenBy === 'lot' ? { chosenBy, chance } : { chosenBy };
    return { id, listedOn: places.day, ...(pilotShare && how) };
  });
  return [...listed, ...alsoDrawn.map((id): Mark => ({ id, chosenBy: 'both', chance }))];
}
