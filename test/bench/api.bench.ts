// The API through local mode's server, its function and the table's emulator, as a collection grows.

import { withKeys } from '../../lib/store/data/entry-keys.js';
import { listReports } from '../../lib/store/data/listing.js';
import { daysBefore, now } from '../../lib/time.js';
import { chooseCases } from '../../lib/use-cases/review/candidates.js';
import { madeUpReport } from '../support/made-up-reports.js';
import { embedLocal, eventually, exampleReport, exampleRows, spawnTraining } from '../support/stack.js';
import { measure, report, summarise } from './harness.js';

const ROBOS = '/collections/robos';
const day = (days) => daysBefore(days).slice(0, 10);
const LISTS = {
  'by probability': {},
  'by date': { sort: 'date' },
  'to review': { queue: 'review', outcome: 'pending' },
  pending: { outcome: 'pending' },
  'high priority': { priority: 'high' },
  rejected: { status: 'rejected' },
  'confirmed false': { outcome: 'false' },
  'a small station': { station: 'Puerto' },
  'a small station, high priority': { station: 'Puerto', priority: 'high' },
  'one day, by probability': { from: day(3), to: day(3) },
  'one month, by probability': { from: day(30) },
  'a case number': { caseNumber: '77/27' },
};

const stack = await embedLocal({ robos: { language: 'es', seedModel: await spawnTraining() } });
const { store } = stack.backend;

async function bench(work, path, note = '') {
  const times = [];
  await measure(
    async () => {
      const start = performance.now();
      await stack.api(path);
      times.push(performance.now() - start);
    },
    { runs: 60, warmups: 20 },
  );
  const counted = times.slice(20).sort((a, b) => a - b);
  report(work, summarise(counted), { note: `p95 ${Math.round(counted[Math.ceil(0.95 * counted.length) - 1])}${note}` });
}

async function itemsRead(filter) {
  let items = 0;
  const page = async (query) => {
    const answer = await store.table.page(query);
    items += answer.found.length;
    return answer;
  };
  await listReports({ ...store, table: { page, each: store.table.each.bind(store.table) } }, 'robos', filter, {
    limit: 50,
  });
  return items;
}

let stored = 0;
for (const size of [10_000, 100_000]) {
  for (; stored < size; stored += 1000) {
    const entries = Array.from({ length: 1000 }, (_, at) => ({
      ...madeUpReport(stored + at, 'robos', 365),
      revision: 1,
    }));
    // Stamped ahead of the change feed's reader, even if writing them takes long: it would never count what lay behind it.
    const changedAt = new Date(Date.parse(now()) + 15_000).toISOString();
    await store.table.putMany(entries.map((entry) => withKeys({ ...entry, changedAt })));
  }
  await eventually(async () => (await stack.api(`${ROBOS}/overview`)).volume.total === size, 1800);
  const among = `${size.toLocaleString('en')} reports`;
  for (const [name, filter] of Object.entries(LISTS)) {
    if (size < 100_000 && name !== 'by probability') continue;
    const note = filter.caseNumber ? '' : `; reads ${await itemsRead(filter)} items`;
    await bench(`List of 50, ${name}, ${among}`, `${ROBOS}/reports?${new URLSearchParams(filter)}`, note);
  }
  await bench(`Changed since, ${among}`, `${ROBOS}/changes?since=${day(1)}`);
  await bench(`Overview, ${among}`, `${ROBOS}/overview`, '; reads at most 32 items');
}

const [{ id }] = await stack.spawnCli('upload', exampleReport('cadena-portal'), '--wait');
await bench('One report with its explanation', `${ROBOS}/reports/${id}`);
await bench('Audit', `${ROBOS}/audit`);
for (const texts of [1, 10]) {
  const text = exampleRows
    .slice(0, texts)
    .map((row) => row.text)
    .join(' ');
  report(
    `Score at once, ${text.split(' ').length} words`,
    await measure(() => stack.post(`${ROBOS}/score`, { text }), { runs: 60, warmups: 20 }),
  );
}
report(
  'Export of one week as XLSX',
  await measure(() =>
    stack.request(`${ROBOS}/export?format=xlsx&sort=date&from=${day(7)}`).then((answer) => answer.arrayBuffer()),
  ),
);
const [robos] = stack.backend.settings.collections;
for (const pilotShare of [undefined, 0.2]) {
  const choose = () => chooseCases(store, { ...robos, pilotShare }, { day: day(0), free: 10, taken: new Set() });
  report(
    `Choosing a day's 10 cases${pilotShare ? ', in a pilot' : ''}`,
    await measure(choose, { runs: 3, warmups: 0 }),
  );
}
await stack.stop();
