import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillPage } from '../../lib/dashboard/api/paging.js';
import { parseRoute, routeUrl } from '../../lib/dashboard/navigation/routes.js';

/** Like the API under a filter: it looks at 20 rows at most, and keeps those that match. */
const serverOf =
  (matches) =>
  async ({ cursor = '0', limit }) => {
    const items = [];
    let at = Number(cursor);
    for (const end = Math.min(at + 20, matches.length); at < end && items.length < Number(limit); at++) {
      if (matches[at]) items.push(at);
    }
    return { items, nextCursor: at < matches.length ? String(at) : null };
  };

test('pages hold each match once, however short the answers are', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { maxLength: 400, size: 'max' }), async (matches) => {
      const seen = [];
      for (let cursor; cursor !== null; ) {
        const page = await fillPage(serverOf(matches), { cursor });
        expect(page.items.length).toBeLessThanOrEqual(50);
        seen.push(...page.items);
        cursor = page.nextCursor;
      }
      expect(seen).toEqual([...matches.keys()].filter((at) => matches[at]));
    }),
  ));

test('a search that finds nothing stops after a few requests, and can be taken up again', async () => {
  expect(await fillPage(serverOf(Array(1000).fill(false)), {})).toEqual({ items: [], nextCursor: '100' });
});

test('any filter comes back from its URL as it was typed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), fc.string({ minLength: 1 }), (station, caseNumber) => {
      const { hash } = new URL(routeUrl('robos', 'reports', { station, caseNumber }), 'http://localhost');
      expect(parseRoute(hash)).toEqual({ collection: 'robos', section: 'reports', query: { station, caseNumber } });
    }),
  );
});
