// A URL is `#/collection/section/id?query`.
import { useLayoutEffect, useState } from 'preact/hooks';

export const SECTIONS = ['reports', 'batches', 'overview', 'models', 'audit'] as const;
export type Section = (typeof SECTIONS)[number];

export type Query = Record<string, string | undefined>;

/** A section, with one of its items or with a query. */
export type Target = [section: Section, detail?: string | Query];

export interface Route {
  collection?: string;
  section?: string;
  id?: string;
  query: Query;
}

export function queryString(query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

export function routeUrl(collection: string, ...[section, detail = {}]: Target): string {
  return `#/${collection}/${section}${typeof detail === 'string' ? `/${detail}` : queryString(detail)}`;
}

export function parseRoute(hash: string): Route {
  const [path, ...search] = hash.split('?');
  const [, collection, section, id] = path.split('/');
  return { collection, section, id, query: Object.fromEntries(new URLSearchParams(search.join('?'))) };
}

/** Unlike setting `location.hash`, this takes effect before the next key press. */
export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
  dispatchEvent(new Event('hashchange'));
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return parseRoute(hash);
}
