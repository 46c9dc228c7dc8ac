// Decides which column of a table has which role.
import { isBareNumber, isCaseNumber, REPORT_ID } from '../../records/cases.js';
import { hyphenated } from '../../records/report-fields.js';
import type { ColumnRole, SheetKind, SheetOptions } from '../../records/sheets.js';
import { COLUMN_ROLES, ROLES_OF_KIND } from '../../records/vocabulary.js';
import { Refusal } from '../files/refusal.js';
import { cellAt, type Table } from './grid.js';
import { COLUMNS, COUNTER, candidates, fieldColumn, MissingColumn, named, rankOf } from './headings.js';

/** Where each role's column is in a row; -1 if the sheet has none. */
export type Layout = Record<ColumnRole, number>;
export type Chosen = NonNullable<SheetOptions['columns']>;

const MAX_NAME_LENGTH = 100;
/** Larger numbers are a register's, even if they follow each other. */
const MAX_COUNTER = 99_999;
/** A column is taken for texts if its cells are this long on average, and this many times longer than another's. */
const TEXTS = { characters: 40, timesLonger: 2 };

export const isReportId = (cell: string): boolean => REPORT_ID.test(cell.toLowerCase());

/** What each column is called. An empty or repeated heading ends with its position, so that it can be chosen. */
export function columnNames(headings: string[]): string[] {
  const names = headings.map((heading) => heading.slice(0, MAX_NAME_LENGTH));
  return names.map((name, at) =>
    name && names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${at + 1}`.trim(),
  );
}

const filled = ({ rows }: Table, column: number): string[] => rows.flatMap((row) => cellAt(row, column) ?? []);

/** Whether a column only counts the rows, which may have been sorted or filtered, or go on from last month's. */
function isCounter(table: Table, column: number, alsoUnder = COUNTER): boolean {
  if ([COUNTER, alsoUnder].every((each) => rankOf(table.headings[column], each) === Infinity)) return false;
  const cells = filled(table, column).map((cell) => cell.replace(/(\.0?|,0)$/, ''));
  // A stray "7 bis" or "S/N" does not make case numbers of the rest.
  const numbers = Float64Array.from(cells.filter(isBareNumber), Number).sort();
  if (numbers.length <= cells.length / 2) return false;
  const [least, most] = [numbers[0], numbers[numbers.length - 1]];
  return most <= MAX_COUNTER && (least <= 10 || most - least < 3 * numbers.length);
}

/** A heading such as `id` or `Número` does not say what its column holds, so its cells must. */
function suits(table: Table, role: ColumnRole, column: number): boolean {
  if (role === 'reportId') return filled(table, column).some(isReportId);
  if (role !== 'caseNumber' || rankOf(table.headings[column], COUNTER) === Infinity) return true;
  return !isCounter(table, column) && filled(table, column).some((cell) => /\d/.test(cell) && isCaseNumber(cell));
}

function chosenColumns(headings: string[], name: string): number[] {
  const exact = columnNames(headings).indexOf(name);
  const position = /^#\d+$/.test(name) ? Number(name.slice(1)) - 1 : -1;
  if (exact >= 0) return [exact];
  return position >= 0 && position < headings.length ? [position] : candidates(headings, named(name));
}

/** A column that holds far longer cells than the text column does, and whose heading leaves room for doubt. */
function longerColumn(table: Table, text: number, free: number[]): number | undefined {
  const length = (column: number): number =>
    table.rows.reduce((sum, { cells }) => sum + (cells[column]?.length ?? 0), 0) / table.rows.length;
  const rank = (column: number): number => rankOf(table.headings[column], COLUMNS.text);
  const least = Math.max(TEXTS.characters, TEXTS.timesLonger * length(text));
  return free.find((column) => (rank(text) > 1 || rank(column) < Infinity) && length(column) > least);
}

function doubtBetween(columns: number[], role: ColumnRole): Refusal {
  const positions = columns.map((at) => at + 1).sort((a, b) => a - b);
  return new Refusal(
    'ambiguous',
    `Columns ${positions.join(' and ')} could each be the ${fieldColumn(role).description} column. Rename or remove ` +
      `the wrong one, or choose in the preview or with --column ${hyphenated(role)}=#${positions[0]}.`,
    [{ code: 'doubtful-columns', values: { columns: positions.join(', '), role } }],
  );
}

/** The best guess for each role, and the doubts about it. A sheet with any doubt must not be read without a person. */
export function layoutOf(table: Table, kind: SheetKind, chosen: Chosen): { layout: Layout; doubts: Refusal[] } {
  const { headings, rows } = table;
  const layout = Object.fromEntries(COLUMN_ROLES.map((role) => [role, -1])) as Layout;
  const doubts: Refusal[] = [];
  // Rows may be grouped by a column that has another role, such as the station.
  const isFree = (column: number): boolean => COLUMN_ROLES.every((role) => role === 'group' || layout[role] !== column);
  const isOpen = (role: ColumnRole): boolean => ROLES_OF_KIND[kind].includes(role) && chosen[role] === undefined;
  const assign = (role: ColumnRole, found: number[]): void => {
    layout[role] = found[0] ?? -1;
    const differs = (column: number): boolean => rows.some((row) => cellAt(row, column) !== cellAt(row, found[0]));
    if (found.length > 1 && found.some(differs)) doubts.push(doubtBetween(found, role));
  };

  for (const role of ROLES_OF_KIND[kind]) {
    const name = chosen[role];
    if (!name) continue;
    assign(role, chosenColumns(headings, name));
    if (layout[role] < 0) doubts.push(new MissingColumn(named(name)));
  }
  for (const role of ROLES_OF_KIND[kind].filter(isOpen)) {
    assign(
      role,
      candidates(headings, fieldColumn(role), (at) => isFree(at) && suits(table, role, at)),
    );
  }

  const free = [...headings.keys()].filter(isFree);
  const longer = isOpen('text') && layout.text >= 0 ? longerColumn(table, layout.text, free) : undefined;
  if (longer !== undefined) doubts.push(doubtBetween([layout.text, longer], 'text'));
  if (isOpen('id') && layout.id < 0) {
    layout.id = free.find((at) => isCounter(table, at) && new Set(filled(table, at)).size === rows.length) ?? -1;
  }
  if (kind === 'outcomes' && isOpen('caseNumber') && layout.caseNumber < 0 && layout.reportId < 0) {
    // A list may call its case numbers ids, or be the only column and call them anything.
    const likely = headings.length === 1 ? free : candidates(headings, COLUMNS.id, isFree);
    assign(
      'caseNumber',
      likely.filter((at) => !isCounter(table, at, COLUMNS.id)),
    );
  }
  return { layout, doubts };
}
