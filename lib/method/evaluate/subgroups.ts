// How often each group's texts are flagged, at the cut-offs that the queue uses.
import { type Attribute, type Group, groupsOf, isOfStaff } from './attributes.js';
import { type Gap, gapOf, type Rate, type RatedRow, rateOf, reaches } from './flag-rates.js';
import { LEVELS, type Level, SIGNIFICANT } from './levels.js';

/** Null where the group has no such text with a priority. `gap` is absent where the other groups have none. */
export type GroupRates = Record<Level, (Rate & { gap?: Gap }) | null>;

export const POPULATIONS = ['truthful', 'all'] as const;
export type Population = (typeof POPULATIONS)[number];

/** A card of release 0.1.0 has neither `all` nor `truthful`, and its other figures are cut at a probability of a half. */
export interface SubgroupErrors extends Omit<Group, 'positions'>, Partial<Record<Population, GroupRates>> {
  rows: number;
  deceptive: number;
  /** Rows that the model abstains on. They are in no rate. */
  unrated?: number;
  /** These three take `medium` and `high` for flagged. Each is null where the group has no such statement. */
  accuracy: number | null;
  falsePositiveRate: number | null;
  falseNegativeRate: number | null;
}

export interface ColumnErrors {
  column: string;
  /** One of the collection's attributes, and not just a column that the data had. */
  declared?: true;
  staff?: true;
  subgroups: SubgroupErrors[];
}

/** A column, with each row's value in it. */
export interface Column extends Attribute {
  values: string[];
  declared?: true;
}

const MAX_COLUMNS = 30;

function errorsOf({ positions, ...group }: Group, rows: RatedRow[], tests: number): SubgroupErrors {
  const inside = new Set(positions);
  const [own, others] = [true, false].map((isOwn) => rows.filter((_, i) => inside.has(i) === isOwn));
  const ratesAmong = (isAmong: (row: RatedRow) => boolean): GroupRates => {
    const at = (level: Level): GroupRates[Level] => {
      const [rate, rest] = [own, others].map((some) => rateOf(some.filter(isAmong), level));
      return rate && rest ? { ...rate, gap: gapOf(rate, rest, tests) } : rate;
    };
    return { medium: at('medium'), high: at('high') };
  };
  const truthful = ratesAmong(({ label }) => label === 'truthful');
  const known = own.filter(({ label, priority }) => label && priority !== 'unrated');
  const shareOf = (some: RatedRow[], test: (row: RatedRow) => boolean): number | null =>
    some.length > 0 ? some.filter(test).length / some.length : null;
  return {
    ...group,
    rows: own.length,
    deceptive: own.filter(({ label }) => label === 'deceptive').length,
    unrated: own.filter(({ priority }) => priority === 'unrated').length,
    accuracy: shareOf(known, (row) => reaches(row, 'medium') === (row.label === 'deceptive')),
    falsePositiveRate: truthful.medium?.share ?? null,
    falseNegativeRate: shareOf(
      known.filter(({ label }) => label === 'deceptive'),
      (row) => !reaches(row, 'medium'),
    ),
    all: ratesAmong(() => true),
    truthful,
  };
}

/** Of two groups, each one's gap is the other's turned round, so they make one test. */
export const comparisonsAmong = (groups: number): number => (groups === 2 ? 1 : groups);

/** The figures of every declared column, and of each other one that sorts the rows into categories. */
export function errorsByColumn(columns: Column[], rows: RatedRow[]): ColumnErrors[] {
  const cases = rows.map(({ caseNumber }) => caseNumber);
  const isCategorical = (groups: Group[]): boolean =>
    groups.filter(({ pooled }) => !pooled).length >= 2 &&
    !groups.some(({ pooled, positions }) => pooled && positions.length > rows.length / 2);
  const shown = columns
    .map((column) => ({ column, groups: groupsOf(column.values, cases, column) }))
    .filter(({ column, groups }) => column.declared || isCategorical(groups))
    .slice(0, MAX_COLUMNS);
  // Columns that merely came along must not blunt the tests of the declared ones.
  const testsOf = (declared?: true): number =>
    LEVELS.length *
    POPULATIONS.length *
    shown.reduce(
      (total, { column, groups }) => total + (column.declared === declared ? comparisonsAmong(groups.length) : 0),
      0,
    );
  return shown.map(({ column, groups }) => ({
    column: column.name,
    ...(column.declared && { declared: true }),
    ...(isOfStaff(column) && { staff: true }),
    subgroups: groups.map((group) => errorsOf(group, rows, testsOf(column.declared))),
  }));
}

/** A group that is flagged more often than the others, by more than chance would give. */
export interface FoundGap extends Omit<Group, 'positions'> {
  column: string;
  among: Population;
  level: Level;
  share: number;
  othersShare: number;
  pValue: number;
}

/**
 * The clearest gap of each column: among true texts if there is one. The share of all texts that is flagged counts only
 * in a declared column, since any other may simply go with the labels.
 */
export function gapsOf(columns: ColumnErrors[]): FoundGap[] {
  return columns.flatMap(({ column, declared, subgroups }) => {
    const found = POPULATIONS.filter((among) => declared || among === 'truthful').flatMap((among) =>
      subgroups
        .flatMap(({ value, pooled, [among]: rates }) =>
          LEVELS.flatMap((level): FoundGap[] => {
            const { share = 0, gap } = rates?.[level] ?? {};
            if (!gap || gap.pValue >= SIGNIFICANT || gap.difference <= 0) return [];
            return [
              { column, value, pooled, among, level, share, othersShare: share - gap.difference, pValue: gap.pValue },
            ];
          }),
        )
        .sort((a, b) => a.pValue - b.pValue),
    );
    return found.slice(0, 1);
  });
}
