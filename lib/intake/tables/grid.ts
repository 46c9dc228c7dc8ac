import { LIMITS } from '../files/limits.js';
import { type RowFault, refuseAbove } from '../files/refusal.js';
import { type Column, candidates } from './headings.js';

export interface Row {
  /** As a spreadsheet program numbers it; in JSON Lines, the line. */
  row: number;
  cells: string[];
}

export interface Table {
  headings: string[];
  rows: Row[];
  /** Rows that could not be read, and are not in `rows`. */
  faults: RowFault[];
}

/** How far down a title and notes may push the header. */
const HEADER_SEARCH_ROWS = 30;

const filledCells = (cells: string[]): number => cells.filter((cell) => cell.trim() !== '').length;

export const isBlank = (cells: string[]): boolean => cells.every((cell) => cell.trim() === '');

/**
 * The header is the first row that names the key column, unless a wider one right below does too: a title such as
 * "Denuncia" is no header. Returns its position, or -1.
 */
export function findHeader(rows: Row[], key: Column): number {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const namesKey = ({ cells }: Row): boolean => candidates(cells, key).length > 0;
  const first = top.findIndex(namesKey);
  if (first < 0) return -1;
  const wider = top.findIndex((row) => filledCells(row.cells) > filledCells(top[first].cells));
  return wider > first && namesKey(top[wider]) ? wider : first;
}

/** The table that starts at a header. Blank rows must be gone already. */
export function tableBelow(grid: Row[], header: number): Table {
  const headings = grid[header].cells.map((cell) => cell.trim());
  const table: Table = { headings, rows: [], faults: [] };
  refuseAbove(LIMITS.rows, grid.length - header - 1, 'rows');
  refuseAbove(LIMITS.cells, headings.length * (grid.length - header), 'cells');
  for (const { row, cells } of grid.slice(header + 1)) {
    const repeatsHeader = headings.every((heading, index) => heading === (cells[index] ?? '').trim());
    if (repeatsHeader || isTotal(cells)) continue;
    if (isBlank(cells.slice(headings.length))) table.rows.push({ row, cells });
    else table.faults.push({ row, fault: 'more cells than headings; put quotes around text that holds the separator' });
  }
  return table;
}

/** A spreadsheet's line of sums: the word "Total", and otherwise only numbers. */
function isTotal([first, ...rest]: string[]): boolean {
  return /^\s*(sub)?total(e|es|i|s)?:?\s*$/i.test(first) && rest.every((cell) => !/\p{L}/u.test(cell));
}

/** A cell without the space around it; undefined if it is empty or the table has no such column. */
export function cellAt({ cells }: Row, column: number): string | undefined {
  return (column >= 0 && cells[column]?.trim()) || undefined;
}
