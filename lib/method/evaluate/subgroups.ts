import type { PreparedCorpus } from '../features/corpus.js';
import { fold } from '../languages/fold.js';
import { inAnyLanguage } from '../languages/register.js';
import { confusionOf, isPredictedFalse } from './classification.js';
import { cell, describedRows, headingsOf } from './columns.js';
import type { HeldOut } from './held-out.js';

/** A column's distinct values, each with the positions of the rows that have it. */
export interface Grouping {
  column: string;
  values: Map<string, number[]>;
}

export interface SubgroupErrors {
  /** Its place in the list, such as `#3`, where the value itself could be a name or a case number. */
  value: string;
  rows: number;
  deceptive: number;
  accuracy: number;
  /** Null where the subgroup has no true, or no false, statement. */
  falsePositiveRate: number | null;
  falseNegativeRate: number | null;
}

export interface ColumnErrors {
  column: string;
  subgroups: SubgroupErrors[];
}

const MIN_ROWS = 5;
const MIN_TEXTS = 3;
/** A value that so many cases share is no one case's number, and no complainant's name. */
const MIN_CASES_TO_NAME = 10;
/** Columns whose values may be people however many cases they have, such as officers. */
const OF_PEOPLE = new RegExp(
  `(?<![a-z])${inAnyLanguage(({ headings }) => `${headings.person}|${headings.group}`)}(?![a-z])`,
);
const MAX_VALUES = 40;
const MAX_COLUMNS = 30;
/** A longer value is free text, which a card must not hold. */
const MAX_VALUE_LENGTH = 40;

export function groupBy(values: string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  values.forEach((value, i) => {
    if (positions.has(value)) positions.get(value)?.push(i);
    else positions.set(value, [i]);
  });
  return positions;
}

/** The group column and each metadata column. */
export function* groupings(corpus: PreparedCorpus, rows: Int32Array): Generator<Grouping> {
  if (corpus.groups.some(Boolean)) {
    yield { column: 'group', values: groupBy(Array.from(rows, (row) => corpus.groups[row] ?? '')) };
  }
  for (const column of headingsOf(describedRows(corpus))) {
    yield { column, values: groupBy(Array.from(rows, (row) => cell(corpus.metadata[row], column))) };
  }
}

function errorsOf(value: string, positions: number[], { labels, probabilities }: HeldOut): SubgroupErrors {
  const counts = confusionOf(labels, positions, (i) => isPredictedFalse(probabilities[i]));
  const deceptive = counts.truePositives + counts.falseNegatives;
  const truthful = positions.length - deceptive;
  return {
    value,
    rows: positions.length,
    deceptive,
    accuracy: (counts.truePositives + counts.trueNegatives) / positions.length,
    falsePositiveRate: truthful ? counts.falsePositives / truthful : null,
    falseNegativeRate: deceptive ? counts.falseNegatives / deceptive : null,
  };
}

/** Error rates for the commonest values of each column that sorts the rows into categories. */
export function errorsByColumn(corpus: PreparedCorpus, heldOut: HeldOut): ColumnErrors[] {
  const isCategory = ([value, positions]: [string, number[]]): boolean =>
    value.length <= MAX_VALUE_LENGTH &&
    positions.length >= MIN_ROWS &&
    new Set(positions.map((i) => corpus.fingerprints[heldOut.rows[i]])).size >= MIN_TEXTS;
  const casesOf = (positions: number[]): number => new Set(positions.map((i) => corpus.cases[heldOut.rows[i]])).size;
  const columns: ColumnErrors[] = [];
  for (const { column, values } of groupings(corpus, heldOut.rows)) {
    const categories = [...values].filter(isCategory);
    const covered = categories.reduce((total, [, positions]) => total + positions.length, 0);
    if (categories.length < 2 || covered < heldOut.rows.length / 2) continue;
    categories.sort(([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1));
    const isOfPeople = OF_PEOPLE.test(fold(column.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')));
    const subgroups = categories.slice(0, MAX_VALUES).map(([value, positions], at) => {
      const mayName = value === '' || (!isOfPeople && casesOf(positions) >= MIN_CASES_TO_NAME);
      return errorsOf(mayName ? value : `#${at + 1}`, positions, heldOut);
    });
    columns.push({ column, subgroups });
  }
  return columns.slice(0, MAX_COLUMNS);
}
