import { posix } from 'node:path';
import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { LIMITS } from '../files/limits.js';
import { parsing, Refusal, refuseAbove } from '../files/refusal.js';
import { descendants, parseXml } from '../files/xml.js';
import { unzip } from '../files/zip.js';
import { findHeader, isBlank, type Row, type Table, tableBelow } from './grid.js';
import { type Column, candidates, MissingColumn } from './headings.js';

import { shownFormats, withShownNumbers } from './xlsx-formats.js';

const PARTS = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;

interface Merge {
  /** Counted from 0. */
  column: number;
  /** Rows, as a spreadsheet numbers them. */
  first: number;
  last: number;
}

/** Reads the one sheet of a workbook that has the key column. */
export async function readXlsx(bytes: Uint8Array, key: Column): Promise<Table> {
  const parts = await parsing('XLSX', () => unzip(bytes, PARTS, LIMITS.unzippedBytes));
  const sheets = await parsing('XLSX', () => readWorkbook(checkedCopy(parts)));
  // A tab that holds only a chart has no data.
  const tables = sheets.flatMap(({ sheet, data = [] }) => {
    const grid: Row[] = data
      .map((cells, index) => ({ row: index + 1, cells: cells.map(cellText) }))
      .filter(({ cells }) => !isBlank(cells));
    const header = findHeader(grid, key);
    if (header < 0) return [];
    const [keyColumn] = candidates(grid[header].cells, key);
    return [tableBelow(unmerged(grid.slice(header), mergesOf(parts, sheet), keyColumn), 0)];
  });
  if (tables.length === 0) throw new MissingColumn(key);
  const filled = tables.filter(({ rows }) => rows.length > 0);
  if (filled.length <= 1) return filled[0] ?? tables[0];
  throw new Refusal(
    'ambiguous',
    `${filled.length} sheets have a ${key.description} column. Save each as a file of its own, or join them.`,
    [{ code: 'several-sheets', values: { sheets: filled.length } }],
  );
}

/** A workbook's times have no zone, and are stored as fractions of a day that can fall a little short. */
function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  const [day, time] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  return time === '00:00:00' ? day : `${day} ${time.replace(/:00$/, '')}`;
}

/** The library unzips without limit and fills the whole grid up to the last cell, so it only sees parts that we checked. */
function checkedCopy(parts: Map<string, Buffer>): Buffer {
  const formats = shownFormats(parts.get('xl/styles.xml')?.toString() ?? '<styleSheet/>');
  let cells = 0;
  for (const [name, part] of parts) {
    if (!name.startsWith('xl/worksheets/')) continue;
    // Empty rows and cells with only formatting often run to the sheet's end. Those with a cell reference are dropped.
    const sheet = part
      .toString()
      .replace(/<(?:c|row|dimension) r(?:ef)?=[^<>]*\/>/g, '')
      .replace(/<row r=[^<>]*><\/row>/g, '');
    cells += gridSize(sheet);
    refuseAbove(LIMITS.cells, cells, 'cells');
    parts.set(name, Buffer.from(withShownNumbers(sheet, formats)));
  }
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
}

function gridSize(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, digits] of sheet.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** The cells of a sheet that are merged down over several rows. */
function mergesOf(parts: Map<string, Buffer>, sheetName: string): Merge[] {
  if (![...parts.values()].some((part) => part.includes('mergeCell '))) return [];
  const listed = (part: string, name: string): Record<string, string>[] =>
    descendants(parseXml(parts.get(part)?.toString() ?? '', { attributes: true }), name).map(
      ({ attributes }) => attributes,
    );
  const id = listed('xl/workbook.xml', 'sheet').find(({ name }) => name === sheetName)?.id;
  const target = listed('xl/_rels/workbook.xml.rels', 'Relationship').find(({ Id }) => Id === id)?.Target ?? '';
  const sheet = parts.get(posix.resolve('/xl', target).slice(1)) ?? Buffer.alloc(0);
  const list = sheet.toString('latin1', Math.max(0, sheet.lastIndexOf('sheetData>')));
  return [...list.matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g)]
    .map(([, letters, first, last]) => ({
      column: columnNumber(letters) - 1,
      first: Number(first),
      last: Number(last),
    }))
    .filter(({ first, last }) => last > first);
}

/** A merged cell holds for each of its rows. Where the key itself is merged, the rows are one: the first. */
function unmerged(grid: Row[], merges: Merge[], keyColumn: number): Row[] {
  const rows = new Map(grid.map((row) => [row.row, row]));
  const lastRow = grid[grid.length - 1].row;
  let cells = 0;
  for (const { column, first, last } of merges) {
    const value = rows.get(first)?.cells[column];
    cells += Math.min(last, lastRow) - first;
    refuseAbove(LIMITS.cells, cells, 'cells');
    for (let row = first + 1; value && row <= Math.min(last, lastRow); row++)
      rows.get(row)?.cells.splice(column, 1, value);
  }
  for (const { first, last } of merges.filter(({ column }) => column === keyColumn)) {
    for (let row = first + 1; row <= Math.min(last, lastRow); row++) rows.delete(row);
  }
  return [...rows.values()];
}
