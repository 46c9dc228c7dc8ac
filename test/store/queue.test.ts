import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { localAccess } from '../../lib/local/aws-environment.js';
import { listenOnLoopback } from '../../lib/local/loopback.js';
import { startTableEmulator } from '../../lib/local/table-emulator.js';
import { OUTCOMES, STATUSES } from '../../lib/records/vocabulary.js';
import { getEntry, saveEntry, updateEntry } from '../../lib/store/data/entries.js';
import { withKeys } from '../../lib/store/data/entry-keys.js';
import { listReports } from '../../lib/store/data/listing.js';
import { everyItem } from '../../lib/store/data/paging.js';
import { openStore } from '../../lib/store/data/store.js';
import { daysBefore } from '../../lib/time.js';
import { scratchFolder } from '../support/cli.js';
import { madeUpReport } from '../support/made-up-reports.js';
import { createTable } from '../support/table.js';

const reports = Array.from({ length: 1200 }, (_, number) => madeUpReport(number, 'robos', 30));
let store;
let stop;

beforeAll(async () => {
  const [table, server] = await Promise.all([startTableEmulator(scratchFolder(), false), listenOnLoopback(0)]);
  server.serve(table.handle, []);
  stop = () => server.close().then(table.stop);
  await createTable(localAccess(server.origin), 'table');
  store = openStore({ table: 'table', bucket: 'none', indexLagMs: 10_000 }, localAccess(server.origin));
  await store.table.putMany(reports.map(withKeys));
});
afterAll(() => stop());

async function listAll(collection, filter, limit, betweenPages = async () => {}) {
  const items = [];
  const page = (cursor) => betweenPages().then(() => listReports(store, collection, filter, { limit, cursor }));
  for await (const report of everyItem(page)) items.push(report);
  return items;
}

const day = fc.integer({ min: 0, max: 30 }).map((days) => daysBefore(days).slice(0, 10));
const filters = fc.record(
  {
    sort: fc.constantFrom('probability', 'date'),
    priority: fc.constantFrom('high', 'medium', 'low', 'unrated'),
    status: fc.constantFrom('scored', ...STATUSES),
    outcome: fc.constantFrom('pending', ...OUTCOMES),
    queue: fc.constantFrom('review', 'sample'),
    station: fc.constantFrom('NORTE', 'puerto'),
    from: day,
    to: day,
  },
  { requiredKeys: [] },
);
const sparse = fc.tuple(
  filters,
  fc.subarray(['priority', 'status', 'outcome', 'queue', 'station', 'from', 'to'], { minLength: 3 }),
);

test('paging under any filter gives exactly the matching reports, in order', async () => {
  await fc.assert(
    fc.asyncProperty(sparse, fc.integer({ min: 25, max: 300 }), async ([full, dropped], limit) => {
      const filter = Object.fromEntries(Object.entries(full).filter(([name]) => !dropped.includes(name)));
      const { sort, queue, station, from = '', to = '9', ...equal } = filter;
      const expected = reports.filter(
        (report) =>
          Object.entries(equal).every(([name, value]) => report[name] === value) &&
          (!station || report.station.toLowerCase() === station.toLowerCase()) &&
          (!queue || report.sampled || (queue === 'review' && report.probability > 0.75)) &&
          report.receivedAt.slice(0, 10) >= from &&
          report.receivedAt.slice(0, 10) <= to,
      );

      const listed = await listAll('robos', filter, limit);

      expect(listed.map(({ id }) => id).sort()).toEqual(expected.map(({ id }) => id).sort());
      const ranks = listed.map((report) =>
        sort === 'date' ? Date.parse(report.receivedAt) : (report.probability ?? -1),
      );
      expect(ranks).toEqual(ranks.toSorted((a, b) => b - a));
    }),
    { numRuns: 60 },
  );
});

test('writes between pages neither repeat nor hide a report', async () => {
  const before = Array.from({ length: 80 }, (_, number) => madeUpReport(number, 'busy', 30));
  await store.table.putMany(before.map((report) => withKeys({ ...report, revision: 1 })));
  let written = 0;
  const write = async () => {
    await saveEntry(store, madeUpReport(1000 + written, 'busy', 30));
    await updateEntry(store, before[written++], (entry) => ({ ...entry, outcome: 'interviewed' }));
  };

  const ids = (await listAll('busy', {}, 7, write)).map(({ id }) => id);

  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(expect.arrayContaining(before.map(({ id }) => id)));
});

test('a page reads a bounded number of items, however little matches', async () => {
  const page = vi.spyOn(store.table, 'page');
  const { nextCursor } = await listReports(
    store,
    'robos',
    { station: 'Norte', from: '2000-01-01', priority: 'low', outcome: 'pending' },
    { limit: 1 },
  );
  const asked = page.mock.calls.reduce((sum, [{ limit }]) => sum + limit, 0);
  page.mockRestore();
  expect(nextCursor).not.toBeNull();
  expect(asked).toBeLessThan(1700);
});

test('concurrent updates are all kept', async () => {
  const report = await saveEntry(store, { ...madeUpReport(0, 'raced', 1), row: 0 });
  await Promise.all(
    Array.from({ length: 8 }, () => updateEntry(store, report, (entry) => ({ ...entry, row: entry.row + 1 }))),
  );
  expect(await getEntry(store, report)).toMatchObject({ row: 8 });
});

test("another order's cursor is refused", async () => {
  const { nextCursor: cursor } = await listReports(store, 'robos', { sort: 'date' }, { limit: 1 });
  await expect(listReports(store, 'robos', {}, { limit: 1, cursor })).rejects.toThrow(/does not belong to this list/);
});
