// The day's list of a collection with a `dailyCapacity`. It is filled when someone asks for it, by one conditional write.
import pMap from 'p-map';
import { awaitsReview } from '../../records/follow-up.js';
import type { Entry, ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { hasChanged } from '../../store/data/changes.js';
import { type DayList, getDayList, type Mark, saveDayList } from '../../store/data/day-list.js';
import { getEntries, reportsAmong, updateEntry } from '../../store/data/entries.js';
import { listAwaitingReview } from '../../store/data/finding.js';
import type { Store } from '../../store/data/store.js';
import type { Backend } from '../../store/services/backend.js';
import { dayIn, now } from '../../time.js';
import { chooseCases } from './candidates.js';
import { isStillScoring } from './still-scoring.js';

export interface TodaysList {
  day: string;
  /** Those that were followed up today too, since they keep their places. */
  reports: ReportEntry[];
  /** The places for which there may be candidates. */
  free: number;
  stored: DayList;
}

/** A case that someone took up just before it was chosen is not listed. */
function withMark(entry: Entry, mark: Mark): Entry | undefined {
  if (entry.kind === 'erased') return undefined;
  const isDue = mark.listedOn ? !entry.listedOn && entry.outcome === 'pending' : entry.chosenBy === 'rank';
  return isDue ? { ...entry, ...mark } : undefined;
}

async function writeMarks(store: Store, collection: string, list: DayList): Promise<DayList> {
  if (list.marks.length === 0) return list;
  const write = (mark: Mark): Promise<unknown> =>
    updateEntry(store, { collection, id: mark.id }, (entry) => withMark(entry, mark));
  await pMap(list.marks, write, IN_FLIGHT);
  const saved = await saveDayList(store, collection, { ...list, marks: [] });
  return saved ?? writeMarks(store, collection, await getDayList(store, collection));
}

/** The list as it stands, with nothing new chosen. What is left from earlier days comes before anything new. */
export async function listSoFar(store: Store, { name, timeZone, dailyCapacity = 0 }: Collection): Promise<TodaysList> {
  const stored = await writeMarks(store, name, await getDayList(store, name));
  // Clocks differ, and a day that has begun for one reader must not end for the next.
  const day = [dayIn(timeZone), stored.day].sort()[1];
  const todays = new Set(stored.day === day ? stored.ids : []);
  const ids = [...stored.ids, ...(await listAwaitingReview(store, name)).map(({ id }) => id)];
  const reports = reportsAmong((await getEntries(store, name, ids)).values()).filter(
    (report) => awaitsReview(report) || (todays.has(report.id) && !!report.listedOn && report.outcome !== 'pending'),
  );
  const searched = stored.shortAt && new Date(Date.parse(stored.shortAt) - store.indexLagMs).toISOString();
  const mayHaveCandidates = !searched || (await hasChanged(store, name, searched));
  return { day, reports, free: mayHaveCandidates ? Math.max(0, dailyCapacity - reports.length) : 0, stored };
}

/** Of two readers who fill the list at once, one writes it, and the other reads that. No case is ever pushed off. */
export async function todaysList(
  backend: Backend,
  collection: Collection,
): Promise<TodaysList & { isScoring: boolean }> {
  const { store } = backend;
  const list = await listSoFar(store, collection);
  const { day, reports, free, stored } = list;
  const taken = new Set(reports.map(({ id }) => id));
  const isScoring = free > 0 && (await isStillScoring(backend, collection.name));
  const isFilling = free > 0 && !isScoring;
  const isAsStored = day === stored.day && taken.size === stored.ids.length && stored.ids.every((id) => taken.has(id));
  if (isAsStored && !isFilling) return { ...list, isScoring };

  const searchedAt = now();
  const marks = isFilling ? await chooseCases(store, collection, { day, free, taken }) : [];
  const added = marks.flatMap(({ id, listedOn }) => (listedOn ? id : []));
  const shortAt = isFilling ? (added.length < free ? searchedAt : undefined) : stored.shortAt;
  const next = { ...stored, day, ids: [...taken, ...added].sort(), marks, shortAt };
  if (!(await saveDayList(store, collection.name, next))) return todaysList(backend, collection);
  return { ...(await listSoFar(store, collection)), isScoring };
}
