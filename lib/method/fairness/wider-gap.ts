// Whether a candidate flags one group's true texts more unevenly than the live model did.
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import type { Rate } from '../evaluate/flag-rates.js';
import { LEVELS, type Level } from '../evaluate/levels.js';
import { type ColumnErrors, comparisonsAmong } from '../evaluate/subgroups.js';
import { sum } from '../solvers/numbers.js';

export interface WiderGap {
  column: string;
  value: string;
  level: Level;
  /** The group's share of true texts flagged less the others', under each model. */
  candidate: number;
  live: number;
}

export interface GapComparison {
  tests: number;
  wider?: WiderGap;
}

/** The chance, over all tests together, of holding a model whose gaps are no wider. */
const FALSE_ALARMS = 0.02;

/** One flagged and one unflagged row are added to the variance's share, so that a rate of 0 is not taken as certain. */
function pooled(rates: Rate[]): { share: number; variance: number } {
  const rows = sum(rates.map(({ effective }) => effective));
  const flagged = sum(rates.map(({ share, effective }) => share * effective));
  const cautious = (flagged + 1) / (rows + 2);
  return { share: flagged / rows, variance: (cautious * (1 - cautious)) / rows };
}

function gapIn(
  tables: ColumnErrors[],
  column: string,
  value: string,
  level: Level,
): { gap: number; variance: number } | undefined {
  // A table in which the group was pooled with others, or banded otherwise, says nothing about it.
  const groups = tables
    .filter((each) => each.column === column && each.subgroups.some((group) => group.value === value))
    .flatMap(({ subgroups }) => subgroups);
  const [own, others] = [true, false].map((isOwn) =>
    groups.flatMap((group) => ((group.value === value) === isOwn && group.truthful?.[level]) || []),
  );
  if (own.length === 0 || others.length === 0) return undefined;
  const [a, b] = [own, others].map(pooled);
  return { gap: a.share - b.share, variance: a.variance + b.variance };
}

/**
 * `live` has tables of texts that the live model had not learned from: its own evaluation, and those labelled since.
 * Only declared attributes count, and never staff. The two models' errors are taken as independent, which errs on the
 * side of holding nothing.
 */
export function compareGaps(candidate: ColumnErrors[], live: ColumnErrors[]): GapComparison {
  let tests = 0;
  const found = candidate
    .filter(({ declared, staff }) => declared && !staff)
    .flatMap(({ column, subgroups }) =>
      LEVELS.flatMap((level) => {
        const compared = subgroups.flatMap(({ value, pooled }) => {
          const [now, before] = [candidate, live].map((tables) => gapIn(tables, column, value, level));
          if (!now || !before || pooled || !value) return [];
          const z = (Math.abs(now.gap) - Math.abs(before.gap)) / Math.sqrt(now.variance + before.variance);
          return [{ z, wider: { column, value, level, candidate: now.gap, live: before.gap } }];
        });
        tests += comparisonsAmong(compared.length);
        return compared;
      }),
    );
  // Of two groups, the one that is flagged more is named.
  const [clearest] = found.sort((a, b) => Math.round(1e6 * (b.z - a.z)) || b.wider.candidate - a.wider.candidate);
  return {
    tests,
    wider: clearest && 2 * tests * normalCdf(-clearest.z, 0, 1) < FALSE_ALARMS ? clearest.wider : undefined,
  };
}
