import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, test } from 'vitest';
import { configSchema } from '../../../lib/records/config.js';
import { wasAlwaysHidden } from '../../../lib/records/follow-up.js';
import { getEntries, keepEarlierScore } from '../../../lib/store/data/entries.js';
import { correctDetails } from '../../../lib/use-cases/review/correct.js';
import { exportReports } from '../../../lib/use-cases/review/export.js';
import { readReport } from '../../../lib/use-cases/review/read.js';
import { incomingReports } from '../../../lib/use-cases/training/incoming-reports.js';
import { reviewedCollection, scoresOf } from './support.js';

const { here, add, later, page, toReview, decide, overview } = reviewedCollection({
  dailyCapacity: 4,
  pilotShare: 0.5,
});
const idsOf = (reports) => reports.map(({ id }) => id);
const stored = async (reports) => Object([...(await getEntries(here.store, here.name, idsOf(reports))).values()]);
let reports;

beforeEach(async () => {
  reports = [];
  for (let at = 0; at < 16; at++) reports.push(await add(95 - 5 * at, { sampled: at > 12 }));
});

test('draws its share by lot, with the chance, and ranks the rest', async () => {
  const list = await stored(await toReview());
  const [drawn, ranked] = ['lot', 'rank'].map((how) => list.filter(({ chosenBy }) => chosenBy === how));

  expect(drawn.map(({ chance }) => chance)).toEqual([2 / 16, 2 / 16]);
  const others = reports.filter(({ id }) => !idsOf(drawn).includes(id));
  expect(idsOf(ranked).sort()).toEqual(idsOf(others.slice(0, 2)).sort());
});

test('gives one list to people who open it at once', async () => {
  const lists = await Promise.all(Array.from({ length: 6 }, toReview));
  for (const list of lists) expect(idsOf(list)).toEqual(idsOf(lists[0]));
  expect((await stored(reports)).filter(({ listedOn }) => listedOn)).toHaveLength(4);
});

describe('until an outcome is in', () => {
  const TELLING = /"(probability|modelProbability|chance)":\d|"(high|medium|low)"|chosenBy|"sampled":true/;

  test('no list, report, correction or export has a score or says how it was chosen', async () => {
    const [first] = await toReview();
    await decide(first, 'interviewed');
    await keepEarlierScore(here.store, here.idOf(first.id), Object({ modelVersion: 'old', probability: 0.9 }));
    const answers = [
      await page({ queue: 'review' }),
      await page({}),
      await page({ caseNumber: first.caseNumber }),
      await readReport(here.store, here.collection, first.id, 'ana'),
      await correctDetails(here.backend, here.collection, first.id, { station: 'Este' }, 'ana'),
    ];
    expect(JSON.stringify(answers)).not.toMatch(TELLING);

    const { bytes } = await exportReports(here.backend, here.collection, {}, { format: 'csv', by: 'ana', maxRows: 99 });
    const rows = parse(Buffer.from(bytes), { columns: true, bom: true });
    expect(rows).toMatchObject(Array(16).fill({ probability: '', priority: 'unrated', chosenBy: '', chance: '' }));
  });

  test('no order, cursor or filter depends on a score', async () => {
    const newestFirst = idsOf((await page({ sort: 'date' })).items);
    const list = idsOf(await toReview());
    expect(idsOf((await page({ sort: 'probability' })).items)).toEqual(newestFirst);
    expect(list).toEqual(newestFirst.filter((id) => list.includes(id)));
    expect((await page({}, 3)).nextCursor).toBe((await page({ sort: 'date' }, 3)).nextCursor);
    for (const filter of [
      { priority: 'high' },
      { priority: 'low', outcome: 'pending' },
      { queue: 'sample' },
      { queue: 'review', priority: 'high' },
      { priority: 'high', caseNumber: reports[0].caseNumber },
    ])
      expect(await page(filter, 2)).toMatchObject({ items: [], nextCursor: null });
  });

  test('no count of the overview moves with its score or its group', async () => {
    for (const report of await toReview()) await decide(report, 'interviewed');
    expect(await overview()).toMatchObject({
      volume: { total: 16, high: 0, low: 0, hidden: 16 },
      histogram: [],
      flagged: { followedUp: 0 },
      pilot: { ranked: { followedUp: 0 }, drawn: { followedUp: 0 }, open: 4, answer: 'too-early' },
    });
  });
});

test('an outcome shows the score, and withdrawing it hides the score again', async () => {
  await toReview();
  await decide(reports[0], 'false');
  expect((await page({ priority: 'high' })).items).toMatchObject([{ probability: 0.95, chosenBy: expect.any(String) }]);
  await decide(reports[0], 'pending');
  expect(wasAlwaysHidden(here.collection, (await stored([reports[0]]))[0])).toBe(false);
  expect(await readReport(here.store, here.collection, reports[0].id, 'ana')).toMatchObject({
    hidden: true,
    probability: null,
  });
});

test('counts each group, with the cases that are in both, and keeps its answer when it is over', async () => {
  for (let day = 0; day < 4; day++, later(24))
    for (const report of await toReview()) await decide(report, scoresOf([report])[0] > 70 ? 'false' : 'uncertain');
  const entries = await stored(reports);
  const tally = (group) => ({
    followedUp: group.length,
    confirmedFalse: group.filter(({ outcome }) => outcome === 'false').length,
  });
  const [ranked, drawn] = ['lot', 'rank'].map((other) => entries.filter(({ chosenBy }) => chosenBy !== other));

  expect(entries.filter(({ chosenBy }) => chosenBy === 'lot')).toHaveLength(8);
  expect((await incomingReports(here.store, here.collection)).lot).toMatchObject(tally(drawn));
  here.collection.pilotShare = undefined;
  expect((await overview()).pilot).toMatchObject({ ranked: tally(ranked), drawn: tally(drawn), open: 0 });
});

test('outcomes from a sheet count only for cases that were listed before', async () => {
  here.collection.pilotShare = undefined;
  here.collection.dailyCapacity = 1;
  await toReview();
  const [listed, old, interviewed] = reports;
  await decide(interviewed, 'interviewed');
  await decide(await add(99, { wasScoredLate: true }), 'false');
  await here.send('outcomes', ['id', ...idsOf([listed, old, interviewed])].join('\n'), { outcome: 'false' });

  expect(await overview()).toMatchObject({ flagged: { followedUp: 2, confirmedFalse: 2 }, notCounted: 2, pilot: null });
});

test.each([
  [{ pilotShare: 0.2 }, 'a pilot needs dailyCapacity'],
  [{ dailyCapacity: 10, pilotShare: 20 }, 'Too big'],
  [{ timeZone: 'Madrid' }, 'expected a time zone'],
])('the settings %j are refused', (settings, message) => {
  const { error } = configSchema.safeParse({ collections: { robos: { language: 'es', ...settings } } });
  expect(error.issues[0].message).toContain(message);
});
