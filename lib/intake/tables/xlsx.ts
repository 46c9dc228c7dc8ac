import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { LIMITS } from '../files/limits.js';
import { parsing, Refusal, refuseAbove } from '../files/refusal.js';
import { elementsNamed, parseXml } from '../files/xml.js';
import { unzip } from '../files/zip.js';
import { findHeader, isBlank, type Row, type Table, tableBelow } from './grid.js';
import { type Column, missingColumn } from './headings.js';

const PARTS = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;

/** Reads the one sheet of a workbook that has the key column. */
export async function readXlsx(bytes: Uint8Array, key: Column): Promise<Table> {
  const sheets = await parsing('XLSX', () => readWorkbook(checkedCopy(bytes)));
  const tables = sheets.flatMap(({ data }) => {
    const grid: Row[] = data
      .map((cells, index) => ({ row: index + 1, cells: cells.map(cellText) }))
      .filter(({ cells }) => !isBlank(cells));
    const header = findHeader(grid, key);
    return header < 0 ? [] : [tableBelow(grid, header)];
  });
  if (tables.length === 0) throw missingColumn(key);
  const filled = tables.filter(({ rows }) => rows.length > 0);
  if (filled.length <= 1) return filled[0] ?? tables[0];
  throw new Refusal(
    'ambiguous',
    `${filled.length} sheets have a ${key.description} column. Save each as a file of its own, or join them.`,
  );
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().replace('T00:00:00.000Z', '') : String(cell ?? '');
}

/** The library unzips without limit and fills the whole grid up to the last cell, so it only sees parts that we checked. */
function checkedCopy(bytes: Uint8Array): Buffer {
  const parts = unzip(bytes, PARTS, LIMITS.unzippedBytes);
  const widths = paddedWidths(parts.get('xl/styles.xml')?.toString() ?? '<styleSheet/>');
  let cells = 0;
  for (const [name, part] of parts) {
    if (!name.startsWith('xl/worksheets/')) continue;
    // Rows and cells that hold nothing but formatting often run to the sheet's very end. Those with an address can go.
    const sheet = part
      .toString()
      .replace(/<(?:c|row|dimension) r(?:ef)?=[^<>]*\/>/g, '')
      .replace(/<row r=[^<>]*><\/row>/g, '');
    cells += gridSize(sheet);
    refuseAbove(LIMITS.cells, cells, 'cells');
    parts.set(name, Buffer.from(widths.some(Boolean) ? withLeadingZeros(sheet, widths) : sheet));
  }
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
}

function gridSize(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, digits] of sheet.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** For each cell style, the width to which a format such as `000000` pads a number; otherwise 0. */
function paddedWidths(stylesXml: string): number[] {
  const [{ children }] = elementsNamed(parseXml(stylesXml, { attributes: true }), 'styleSheet');
  const listed = (list: string, item: string): Record<string, string>[] =>
    elementsNamed(elementsNamed(children, list)[0]?.children ?? [], item).map(({ attributes }) => attributes);
  const padding = listed('numFmts', 'numFmt').filter(({ formatCode }) => /^0{2,30}$/.test(formatCode));
  const widths = new Map(padding.map(({ numFmtId, formatCode }) => [numFmtId, formatCode.length]));
  return listed('cellXfs', 'xf').map(({ numFmtId }) => widths.get(numFmtId) ?? 0);
}

/** A case number that shows as 000123 is stored as 123, and the library does not tell a cell's format. */
function withLeadingZeros(sheet: string, widths: number[]): string {
  return sheet.replace(/<c (r="\w+") s="(\d+)"(?: t="n")?><v>(\d+)<\/v>/g, (cell, address, style, digits) =>
    widths[style] ? `<c ${address} t="str"><v>${digits.padStart(widths[style], '0')}</v>` : cell,
  );
}
