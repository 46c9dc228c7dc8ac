// The figures on fairness as cells of text, for the page, the terminal and the printed documents alike.
import { fill } from '../../i18n/catalogue.js';
import { count, percent } from '../../i18n/format.js';
import { LEVELS, SIGNIFICANT } from '../evaluate/levels.js';
import type { ColumnErrors, FoundGap, GroupRates, SubgroupErrors } from '../evaluate/subgroups.js';
import type { PairTest } from '../fairness/pair-test.js';
import { groupWords, levels, pairKinds, pairWords, populations, rateHeadings } from './words/fairness.js';

export interface TextTable {
  headings: string[];
  rows: string[][];
}

const nameOf = ({ value, pooled }: Pick<SubgroupErrors, 'value' | 'pooled'>): string =>
  pooled ? groupWords.pooled : value || groupWords.missing;

const points = (share: number, decimals = 1): string => count(Number((100 * share).toFixed(decimals)));

function rateCell(rate: GroupRates['high'] | undefined): string {
  if (!rate) return '–';
  const { share, interval, gap } = rate;
  const sign = gap && gap.pValue < SIGNIFICANT ? (gap.difference > 0 ? '▲ ' : '▼ ') : '';
  return `${sign}${percent(share)} (${interval.map((end) => points(end, 0)).join('–')})`;
}

/** Whether a card's figures by group are at the priorities' cut-offs. Those of release 0.1.0 are not. */
export const hasRates = (columns: ColumnErrors[]): boolean =>
  columns.every(({ subgroups }) => subgroups.every(({ all }) => all));

export function groupTable({ column, subgroups }: ColumnErrors): TextTable {
  const headingsOf = (among: 'all' | 'truthful'): string[] => LEVELS.map((level) => rateHeadings[`${among} ${level}`]);
  return {
    headings: [
      column,
      groupWords.rows,
      groupWords.unrated,
      ...headingsOf('all'),
      groupWords.truthful,
      ...headingsOf('truthful'),
    ],
    rows: subgroups.map((group) => [
      nameOf(group),
      count(group.rows),
      count(group.unrated ?? 0),
      ...LEVELS.map((level) => rateCell(group.all?.[level])),
      count(group.truthful?.high?.of ?? 0),
      ...LEVELS.map((level) => rateCell(group.truthful?.[level])),
    ]),
  };
}

export const gapInWords = (gap: FoundGap): string =>
  fill(groupWords.gap, {
    column: gap.column,
    value: nameOf(gap),
    share: percent(gap.share),
    others: percent(gap.othersShare),
    texts: populations[gap.among],
    level: levels[gap.level],
    pValue: gap.pValue < 0.001 ? `< ${count(0.001)}` : `= ${count(gap.pValue)}`,
  });

export const pairTable = ({ kinds }: PairTest): TextTable => ({
  headings: [pairWords.kind, pairWords.moved, pairWords.mean, pairWords.largest, pairWords.priority],
  rows: kinds.map(({ kind, moved, wordings, meanChange, largestChange, priorityChanges }) => [
    pairKinds[kind],
    fill(pairWords.someOf, { some: moved, all: wordings }),
    points(meanChange),
    points(largestChange),
    percent(priorityChanges),
  ]),
});

export const biasInWords = ({ biased }: PairTest): string | undefined =>
  biased.length > 0
    ? fill(pairWords.biased, { kinds: biased.map((kind) => pairKinds[kind].toLowerCase()).join('; ') })
    : undefined;
