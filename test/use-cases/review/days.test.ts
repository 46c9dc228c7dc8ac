import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { withinDays } from '../../../lib/time.js';
import { exportReports } from '../../../lib/use-cases/review/export.js';
import { reviewedCollection, scoresOf } from './support.js';

const { here, add, page, overview } = reviewedCollection({ timeZone: 'Europe/Madrid' });

test.each([
  ['Europe/Madrid', '2027-01-31', '2027-01-30T23:00:00.000Z', '2027-01-31T22:59:59.999Z'],
  ['Europe/Rome', '2027-03-28', '2027-03-27T23:00:00.000Z', '2027-03-28T21:59:59.999Z'],
  ['Pacific/Auckland', '2024-09-29', '2024-09-28T12:00:00.000Z', '2024-09-29T10:59:59.999Z'],
  ['America/Santiago', '2024-09-08', '2024-09-08T04:00:00.000Z', '2024-09-09T02:59:59.999Z'],
])('in %s, %s runs from %s to %s', (zone, day, from, to) => {
  expect(withinDays(zone, { from: day, to: day })).toEqual({ from, to });
});

test("filters, the overview and a workbook's dates follow the collection's zone", async () => {
  await add(10, { receivedAt: '2027-02-27T22:30:00.000Z' });
  await add(20, { receivedAt: '2027-02-27T23:30:00.000Z', reportDate: '2027-02-26', key: 'incoming/c/x/parte.pdf' });
  const day = { from: '2027-02-28', to: '2027-02-28' };

  expect(scoresOf((await page(day)).items)).toEqual([20]);
  expect((await overview()).days.slice(-3)).toMatchObject([
    { total: 1 },
    { day: '2027-02-28', total: 1 },
    { total: 0 },
  ]);
  const { bytes } = await exportReports(here.backend, here.collection, day, { format: 'xlsx', by: 'ana', maxRows: 9 });
  const [headings, cells] = await readSheet(Buffer.from(bytes));
  const row = Object.fromEntries(headings.map((heading, at) => [heading, cells[at]]));
  expect(row).toMatchObject({ reportDate: new Date('2027-02-26'), fileName: 'parte.pdf' });
  expect(Math.abs(row.receivedAt - Date.parse('2027-02-28T00:30Z'))).toBeLessThan(1000);
});

test('a search takes a whole case number before a part of one', async () => {
  await add(10, { caseNumber: '2026/0042' });
  await add(20, { caseNumber: '2026/00421' });
  const found = async (search) => scoresOf((await page({ search })).items);
  expect([await found('0042'), await found('2026 /0042'), await found('7')]).toEqual([[20, 10], [10], []]);
});
