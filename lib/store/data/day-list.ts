import type { Report } from '../../records/reports.js';
import type { Key } from '../clients/table.js';
import type { Store } from './store.js';

/** What a choice adds to its report. */
export type Mark = Pick<Report, 'id' | 'listedOn' | 'chosenBy' | 'chance'>;

export interface DayList {
  day: string;
  ids: string[];
  /** Choices that their reports may not show yet. Whoever reads the list writes them first. */
  marks: Mark[];
  /** When there were last found to be fewer candidates than places. */
  shortAt?: string;
  revision: number;
}

const listKey = (collection: string): Key => ({ pk: `list#${collection}`, sk: 'list' });

export async function getDayList({ table }: Store, collection: string): Promise<DayList> {
  return (await table.get<DayList>(listKey(collection))) ?? { day: '', ids: [], marks: [], revision: 0 };
}

/** Writes the next revision. Undefined if another write came first. */
export async function saveDayList({ table }: Store, collection: string, list: DayList): Promise<DayList | undefined> {
  const next = { ...list, revision: list.revision + 1 };
  const isSaved = await table.put({ ...next, ...listKey(collection) }, { revision: list.revision || undefined });
  return isSaved ? next : undefined;
}

export async function dropFromDayList(store: Store, collection: string, going: Set<string>): Promise<void> {
  for (;;) {
    const list = await getDayList(store, collection);
    const ids = list.ids.filter((id) => !going.has(id));
    const marks = list.marks.filter(({ id }) => !going.has(id));
    if (ids.length + marks.length === list.ids.length + list.marks.length) return;
    if (await saveDayList(store, collection, { ...list, ids, marks })) return;
  }
}
