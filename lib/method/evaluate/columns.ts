import { InputError } from '../../errors.js';
import type { PreparedCorpus } from '../features/corpus.js';
import type { CorpusRow } from '../features/types.js';
import { groupBy } from './attributes.js';
import type { Condition } from './options.js';

/** The columns of a row that can be asked for by name. */
export type Described = Pick<CorpusRow, 'metadata' | 'group'>;

const plain = (text: string): string => text.trim().toLowerCase();

export function headingsOf(rows: Pick<Described, 'metadata'>[]): string[] {
  const headings = new Set<string>();
  for (const { metadata } of rows) for (const heading of Object.keys(metadata)) headings.add(heading);
  return [...headings].sort();
}

export const cell = (metadata: Record<string, string>, heading: string): string =>
  Object.hasOwn(metadata, heading) ? metadata[heading].trim() : '';

/** Each row's value in a column, whose heading may be typed in any letter case. */
export function columnValues(rows: Described[], name: string): string[] {
  const headings = headingsOf(rows);
  const heading = headings.find((each) => each === name) ?? headings.find((each) => plain(each) === plain(name));
  if (heading !== undefined) return rows.map(({ metadata }) => cell(metadata, heading));
  if (plain(name) === 'group' && rows.some((row) => row.group)) return rows.map((row) => row.group ?? '');
  throw new InputError(`The corpus has no column "${name}". Its other columns are: ${headings.join(', ') || 'none'}.`);
}

/** Whether each row meets a condition. A value may list alternatives, as in `train,dev`. */
export function meets(rows: Described[], condition: Condition): boolean[] {
  let met = rows.map(() => true);
  for (const [name, wanted] of Object.entries(condition)) {
    const accepted = new Set([wanted, ...wanted.split(',')].map(plain));
    met = columnValues(rows, name).map((value, row) => met[row] && accepted.has(plain(value)));
    if (!met.includes(true)) throw new InputError(`No row is left that has ${name}=${wanted}.`);
  }
  return met;
}

export const describedRows = (corpus: {
  metadata: Described['metadata'][];
  groups: Described['group'][];
}): Described[] => corpus.metadata.map((metadata, row) => ({ metadata, group: corpus.groups[row] }));

/** A column's distinct values, each with the positions of the rows that have it. */
export interface Grouping {
  column: string;
  values: Map<string, number[]>;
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
