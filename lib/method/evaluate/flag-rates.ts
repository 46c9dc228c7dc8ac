// The share of some rows that is flagged, and whether it differs from that of the other rows.
import { sum } from '../solvers/numbers.js';
import type { Interval } from './bootstrap.js';
import { exactInterval } from './classification.js';
import type { Level } from './levels.js';

export interface RatedRow {
  /** Rows of one case, such as the answers of a hearing, are not independent. */
  caseNumber: number;
  priority: Level | 'low' | 'unrated';
  /** Absent where nothing is known. */
  label?: 'deceptive' | 'truthful';
}

export const reaches = ({ priority }: RatedRow, level: Level): boolean => priority === 'high' || priority === level;

export interface Rate {
  flagged: number;
  of: number;
  /** How many independent rows those are worth, were the rows of a case all alike (Kish). */
  effective: number;
  share: number;
  /** Exact, 95%, on the effective number of rows. */
  interval: Interval;
}

export interface Gap {
  /** The group's share less that of all other rows. */
  difference: number;
  interval: Interval;
  /** Fisher's exact test, two-sided, multiplied by the number of tests that were made together. */
  pValue: number;
}

const rounded = (value: number): number => Number(value.toPrecision(4));

/** Null if no row has a priority. */
export function rateOf(rows: RatedRow[], level: Level): Rate | null {
  const rated = rows.filter(({ priority }) => priority !== 'unrated');
  if (rated.length === 0) return null;
  const sizes = new Map<number, number>();
  for (const { caseNumber } of rated) sizes.set(caseNumber, (sizes.get(caseNumber) ?? 0) + 1);
  const effective = Math.round(rated.length ** 2 / sum([...sizes.values()].map((size) => size ** 2)));
  const flagged = rated.filter((row) => reaches(row, level)).length;
  const share = flagged / rated.length;
  return {
    flagged,
    of: rated.length,
    effective,
    share,
    interval: exactInterval(share * effective, effective).map(rounded) as Interval,
  };
}

/** Each end adds the two intervals' distances in squares (the method of variance estimates recovery). */
export function differenceInterval(
  one: Pick<Rate, 'share' | 'interval'>,
  other: Pick<Rate, 'share' | 'interval'>,
): Interval {
  const below = Math.hypot(one.share - one.interval[0], other.interval[1] - other.share);
  const above = Math.hypot(one.interval[1] - one.share, other.share - other.interval[0]);
  return [one.share - other.share - below, one.share - other.share + above];
}

/** Twice the smaller tail of the hypergeometric distribution. */
export function fisherTest(hits: number, size: number, otherHits: number, otherSize: number): number {
  const all = hits + otherHits;
  const [least, most] = [Math.max(0, all - otherSize), Math.min(size, all)];
  const logs = [0];
  for (let k = least; k < most; k++)
    logs.push(logs[k - least] + Math.log(((size - k) * (all - k)) / ((k + 1) * (otherSize - all + k + 1))));
  const top = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((each) => Math.exp(each - top));
  const tail = Math.min(sum(weights.slice(0, hits - least + 1)), sum(weights.slice(hits - least)));
  return Math.min(1, (2 * tail) / sum(weights));
}

/** Smaller ones mean no more, and DynamoDB refuses a number below 1e-130. */
const LEAST_P_VALUE = 1e-12;

export function gapOf(group: Rate, rest: Rate, tests: number): Gap {
  const hits = ({ share, effective }: Rate): number => Math.round(share * effective);
  const pValue = tests * fisherTest(hits(group), group.effective, hits(rest), rest.effective);
  return {
    difference: group.share - rest.share,
    interval: differenceInterval(group, rest).map(rounded) as Interval,
    pValue: rounded(Math.min(1, Math.max(LEAST_P_VALUE, pValue))),
  };
}
