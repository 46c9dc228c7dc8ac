// Where the reader was in each collection's queue, for when they come back from another page.
import { TO_REVIEW, UNASSIGNED } from '../../records/vocabulary.js';
import type { Query } from './routes.js';

/** In `sessionStorage`, so that they outlast a reload. */
const QUERIES = 'veripol.1.queries';
let openedReport: string | undefined;
let listed: string[] = [];

const queries = (): Record<string, Query> => JSON.parse(sessionStorage.getItem(QUERIES) ?? '{}');

export function queueQueryOf(collection: string): Query {
  return new Map(Object.entries(queries())).get(collection) ?? (collection === UNASSIGNED ? {} : TO_REVIEW);
}

export function rememberQuery(collection: string, query: Query): void {
  sessionStorage.setItem(QUERIES, JSON.stringify({ ...queries(), [collection]: query }));
}

export const forgetQueries = (): void => sessionStorage.removeItem(QUERIES);

export function rememberListed(ids: string[]): void {
  listed = ids;
}

/** The reports that stood above this one, which the reader has dealt with or passed over. */
export const listedBefore = (id: string): string[] => listed.slice(0, Math.max(0, listed.indexOf(id)));

export function rememberOpened(id: string): void {
  openedReport = id;
}

export const linkIdOf = (id: string): string => `report-${id}`;

/** Puts the focus, and so the view, back on the report that was last opened. */
export function returnToOpened(): void {
  const link = openedReport ? document.getElementById(linkIdOf(openedReport)) : null;
  openedReport = undefined;
  link?.focus({ preventScroll: true });
  link?.scrollIntoView({ block: 'center' });
}
