import { comparable } from '../../records/cases.js';
import { listNewest } from '../../store/data/finding.js';
import type { Store } from '../../store/data/store.js';

/** No list of stations is stored, so none can outlast the reports that name them. */
const REPORTS_READ = 2000;

/** The stations of the newest reports, each in one of its spellings. */
export async function recentStations(store: Store, collection: string): Promise<string[]> {
  const named = (await listNewest(store, collection, 'all', REPORTS_READ)).flatMap(({ station }) => station ?? []);
  return [...new Map(named.map((station) => [comparable(station), station])).values()].sort((a, b) =>
    a.localeCompare(b),
  );
}
