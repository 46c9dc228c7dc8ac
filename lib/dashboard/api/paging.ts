import type { Page } from '../../store/data/paging.js';
import type { Query } from '../navigation/routes.js';

const PAGE_SIZE = 50;
const MAX_REQUESTS = 5;

/** A filtered page can be short or empty before the end, so this follows its cursor a few times to fill it. */
export async function fillPage<P extends Page<unknown>>(ask: (query: Query) => Promise<P>, query: Query): Promise<P> {
  const items: P['items'] = [];
  let { cursor } = query;
  for (let requests = 1; ; requests++) {
    const page = await ask({ ...query, cursor, limit: String(PAGE_SIZE - items.length) });
    items.push(...page.items);
    if (!page.nextCursor || items.length >= PAGE_SIZE || requests === MAX_REQUESTS) return { ...page, items };
    cursor = page.nextCursor;
  }
}
