import { InputError } from '../../errors.js';
import type { Found, Query, Table } from '../clients/table.js';

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface MergedQuery<T> extends Omit<Query, 'partition' | 'limit'> {
  partitions: string[];
  limit: number;
  /** The sort key at which the last page stopped. */
  after?: string;
  /** A filter applied after reading, for conditions that the index cannot express. */
  keep?: (record: T) => boolean;
}

/** How many more records a page may read, over all partitions, when its first round did not fill it. */
const SECOND_ROUND = 400;

/**
 * Reads several partitions as one ordered list, in at most two rounds of queries. `stoppedAt` is the sort key up to
 * which the result is complete; it is absent at the end of the list.
 */
export async function readMerged<T>(
  table: Table,
  query: MergedQuery<T>,
): Promise<{ found: Found<T>[]; stoppedAt?: string }> {
  const { limit, keep = () => true } = query;
  const found: Found<T>[] = [];
  let { partitions, after } = query;
  for (const budget of [limit * 1.5, limit + SECOND_ROUND]) {
    const round = await readRound<T>(table, { ...query, partitions, after }, Math.ceil(budget / partitions.length) + 4);
    found.push(...round.found.filter(({ record }) => keep(record)));
    if (found.length > limit) return { found: found.slice(0, limit), stoppedAt: found[limit - 1].sortKey };
    ({ partitions, horizon: after } = round);
    if (after === undefined || found.length === limit) break;
  }
  return { found, stoppedAt: after };
}

/** The horizon is the earliest place at which a partition was cut short: beyond it, records may be missing. */
async function readRound<T>(
  table: Table,
  { partitions, after, descending, index, from, to }: MergedQuery<T>,
  limit: number,
): Promise<{ found: Found<T>[]; horizon?: string; partitions: string[] }> {
  const bounds = descending ? { from, to: after ?? to } : { from: after ?? from, to };
  const pages = await Promise.all(
    partitions.map((partition) => table.page<T>({ index, partition, descending, limit, ...bounds })),
  );
  const order = (a: string, b: string): number => (a === b ? 0 : a < b === !descending ? -1 : 1);
  const [horizon] = pages.flatMap(({ found, more }) => (more ? (found.at(-1)?.sortKey ?? []) : [])).sort(order);
  const isWithin = ({ sortKey }: Found<T>): boolean => horizon === undefined || order(sortKey, horizon) <= 0;
  return {
    found: pages
      .flatMap(({ found }) => found.filter((each) => each.sortKey !== after && isWithin(each)))
      .sort((a, b) => order(a.sortKey, b.sortKey)),
    horizon,
    partitions: partitions.filter((_, at) => pages[at].more || !pages[at].found.every(isWithin)),
  };
}

export function toPage<T>(list: string, read: { found: Found<T>[]; stoppedAt?: string }): Page<T> {
  return {
    items: read.found.map(({ record }) => record),
    nextCursor: read.stoppedAt === undefined ? null : encodeCursor(list, read.stoppedAt),
  };
}

/** A cursor names its list, so that one made for another order is refused and not misread. */
export function encodeCursor(list: string, sortKey: string): string {
  return Buffer.from(`${list} ${sortKey}`).toString('base64url');
}

export function decodeCursor(list: string, cursor: string | undefined): string | undefined {
  if (!cursor) return undefined;
  const [name, sortKey = ''] = Buffer.from(cursor, 'base64url').toString().split(' ');
  if (name === list && /^[\w#:.~-]{1,200}$/.test(sortKey)) return sortKey;
  throw new InputError('The cursor does not belong to this list. Pass the `nextCursor` of the page before, unchanged.');
}

/** Every item of a paged list. */
export async function* everyItem<T>(read: (cursor?: string) => Promise<Page<T>>): AsyncGenerator<T> {
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
