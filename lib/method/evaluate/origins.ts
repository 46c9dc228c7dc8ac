// Whether a model has learned where its texts came from. If so, it tells origins apart among texts that do not differ
// in their labels. That all the false texts come from one list shows nothing, since the comparison is within a label.

import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { type Finding, finding } from '../../i18n/findings/index.js';
import { isUnlabelled, type PreparedCorpus, unlabelledCount } from '../features/corpus.js';
import { fold } from '../languages/fold.js';
import { inAnyLanguage } from '../languages/register.js';
import { groupBy } from './attributes.js';
import { auc } from './auc.js';
import { cell, headingsOf } from './columns.js';
import { type HeldOut, someOf } from './held-out.js';
import { type Warning, warningOf } from './warning.js';
import { YEAR } from './warnings.js';

const TELLING_AUC = 0.8;
const MIN_ROWS = 10;
/** For all the comparisons together. */
const P_VALUE = 0.01;
const KINDS = ['amongFalse', 'amongTrue', 'amongUnlabelled'] as const;
const PERIOD_CUTS = 10;
const OF_ORIGIN = new RegExp(`^(?:${inAnyLanguage(({ headings }) => headings.origin)})$`);

/** Some of the rows, by their positions, to compare with the other rows that have a value. */
interface Split {
  origin: Finding;
  some: number[];
  all: number[];
}

function byValue(origin: Finding, values: string[]): Split[] {
  return [...groupBy(values).values()].map((some) => ({ origin, some, all: [...values.keys()] }));
}

function byPeriod(dates: string[]): Split[] {
  const all = [...dates.keys()].filter((i) => dates[i]);
  const sorted = all.map((i) => dates[i]).sort();
  const cuts = new Set(
    Array.from({ length: PERIOD_CUTS }, (_, i) => sorted[Math.floor((i * all.length) / PERIOD_CUTS)]),
  );
  return [...cuts].map((cut) => ({ origin: finding('tellsPeriod'), some: all.filter((i) => dates[i] < cut), all }));
}

function splitsOf({ origins, metadata }: PreparedCorpus, rows: Int32Array): Split[] {
  const each = (read: (row: number) => string | undefined): string[] => Array.from(rows, (row) => read(row) ?? '');
  const headings = headingsOf(Array.from(rows, (row) => ({ metadata: metadata[row] })));
  const yearsIn = (heading: string): string[] =>
    each((row) => {
      const value = cell(metadata[row], heading);
      return value.length <= 30 ? YEAR.exec(value)?.[0] : '';
    });
  return [
    ...byValue(
      finding('tellsBatch'),
      each((row) => origins[row].batch),
    ),
    ...byValue(
      finding('tellsForm'),
      each((row) => origins[row].form),
    ),
    ...byPeriod(each((row) => origins[row].date)),
    ...headings.flatMap((heading) =>
      OF_ORIGIN.test(fold(heading).trim())
        ? byValue(
            finding('tellsColumn', { column: heading }),
            each((row) => cell(metadata[row], heading)),
          )
        : byPeriod(yearsIn(heading)),
    ),
  ].filter(({ some, all }) => Math.min(some.length, all.length - some.length) >= MIN_ROWS);
}

/** The Mann-Whitney test: the AUC of a split, whichever way round, and the two-sided p-value. */
function separation({ some, all }: Split, scores: Float64Array): { area: number; pValue: number } {
  const members = new Set(some);
  const area = auc(
    all.map((i) => Number(members.has(i))),
    all.map((i) => scores[i]),
  );
  const deviation = Math.sqrt((all.length + 1) / (12 * some.length * (all.length - some.length)));
  return { area: Math.max(area, 1 - area), pValue: 2 * normalCdf(-Math.abs(area - 0.5) / deviation, 0, 1) };
}

/** Reports that were followed up were chosen for their scores, so they are compared as the unlabelled ones that they were. */
function kindOf(corpus: PreparedCorpus, row: number): (typeof KINDS)[number] | undefined {
  if (isUnlabelled(corpus, row)) return 'amongUnlabelled';
  if (!corpus.origins[row].followedUp) return corpus.labels[row] ? 'amongFalse' : 'amongTrue';
  const isInSample = Number.parseInt(corpus.fingerprints[row].slice(0, 4), 16) / 16 ** 4 < corpus.incoming[row];
  return isInSample && unlabelledCount(corpus) > 0 ? 'amongUnlabelled' : undefined;
}

export function originWarnings(corpus: PreparedCorpus, heldOut: HeldOut): Warning[] {
  const tests = KINDS.flatMap((kind) => {
    const { rows, scores } = someOf(heldOut, (row) => kindOf(corpus, row) === kind);
    return splitsOf(corpus, rows).map((split) => ({ kind, origin: split.origin, ...separation(split, scores) }));
  });
  const [worst] = tests
    .filter(({ area, pValue }) => area >= TELLING_AUC && pValue * tests.length < P_VALUE)
    .sort((a, b) => b.area - a.area);
  if (!worst) return [];
  const { kind, origin, area } = worst;
  return [
    warningOf('origin', finding(kind), finding(origin.code, { ...origin.values, auc: area }), finding('sameOrigins')),
  ];
}
