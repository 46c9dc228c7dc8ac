// Prints the table of docs/few-labels.md. Arguments: a pattern that picks rows by name, the first seed, and how many seeds.
import { figure } from '../../lib/method/report/wording.js';
import { mean } from '../../lib/method/solvers/numbers.js';
import { percent } from '../../lib/percent.js';
import { publicCorpus } from './shared-data.js';
import { type Flagging, runTrial, type Scenario, type Trial } from './unit-trials.js';

interface Row extends Scenario {
  name: string;
  corpus: string;
}

const HOTELS = { name: 'Hotels', corpus: 'ott-hotels', language: 'en', falseRate: 0.15, labels: 'known' } as const;
const CORPORA: Row[] = [
  HOTELS,
  { ...HOTELS, name: 'Doctors', corpus: 'li-doctor' },
  { ...HOTELS, name: 'News', corpus: 'spanish-fake-news', language: 'es' },
];
const ROWS: Row[] = [
  ...CORPORA.flatMap((row) =>
    [0.05, 0.15, 0.3].map((falseRate) => ({ ...row, name: `${row.name}, ${percent(falseRate, 0)}`, falseRate })),
  ),
  { ...HOTELS, name: 'Hotels, none false', falseRate: 1e-9 },
  { ...HOTELS, name: 'Hotels, `veripol`', recipe: 'veripol' },
  { ...HOTELS, name: 'Hotels, half of its false ones known', labels: 'listed' },
  { ...HOTELS, name: 'Hotels, the easiest known', labels: 'easiest' },
  { ...HOTELS, name: 'Hotels, top fifth followed up', labels: 'top-fifth' },
  { ...HOTELS, name: 'Hotels, 600 labels', labels: 'many' },
  { ...HOTELS, name: 'Hotels, 600 labels alone', labels: 'many-alone' },
];

const shown = (values: number[], write: (value: number) => string): string =>
  Number.isFinite(mean(values)) ? write(mean(values)) : '';
const flagged = (results: Flagging[]): string =>
  [results.map(({ deceptive }) => deceptive), results.map(({ truthful }) => truthful)]
    .map((shares) => shown(shares, (share) => percent(share, 1)) || '–')
    .join(' / ');

function cellsOf(trials: Trial[]): string[] {
  const shares = trials.flatMap(({ rate, falseShare }) => (falseShare ? { ...falseShare, rate } : []));
  const errors = shares.flatMap(({ estimate, rate }) => (estimate === null ? [] : estimate - rate));
  return [
    shown(
      trials.map(({ fresh }) => fresh.auc),
      figure,
    ),
    flagged(trials.map(({ fresh }) => fresh)),
    flagged(trials.map(({ archive }) => archive)),
    `${errors.length} of ${trials.length}`,
    shown(errors, figure),
    shown(errors.map(Math.abs), figure),
    shown(
      shares.map(({ interval: [low, high], rate }) => Number(low <= rate && rate <= high)),
      (share) => percent(share, 0),
    ),
    shown(
      shares.map(({ interval: [low, high] }) => high - low),
      (width) => width.toFixed(2),
    ),
  ];
}

const [pattern = '', firstSeed = '101', seeds = '2'] = process.argv.slice(2);
for (const row of ROWS.filter(({ name }) => new RegExp(pattern).test(name))) {
  const rows = await publicCorpus(row.corpus);
  const trials: Trial[] = [];
  for (const fold of new Set(rows.map(({ metadata }) => metadata.fold))) {
    const [fresh, own] = [true, false].map((isFresh) =>
      rows.filter(({ metadata }) => (metadata.fold === fold) === isFresh),
    );
    for (let seed = 0; seed < Number(seeds); seed++)
      trials.push(await runTrial(own, fresh, row, Number(firstSeed) + trials.length));
  }
  console.log(`| ${[row.name, ...cellsOf(trials)].join(' | ')} |`);
}
