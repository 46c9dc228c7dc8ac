// Where the reader was in each collection's queue, for when they come back from another page.
import type { Query } from './routes.js';

const queries = new Map<string, Query>();
let openedReport: string | undefined;

export const queueQueryOf = (collection: string): Query => queries.get(collection) ?? {};

export function rememberQuery(collection: string, query: Query): void {
  queries.set(collection, query);
}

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
