// Rows as a file for a spreadsheet, in which text stays text.
import { stringify } from 'csv-stringify/sync';
import type { Cell } from 'write-excel-file/node';
import { wallTime } from '../../time.js';

export type Value = string | number | boolean | null | undefined;

export function asCsv(sheet: Value[][], semicolons = false): Uint8Array {
  const number = (value: number): string => (semicolons ? String(value).replace('.', ',') : String(value));
  const options = { bom: true, escape_formulas: true, delimiter: semicolons ? ';' : ',' };
  return Buffer.from(stringify(sheet, { ...options, cast: { boolean: String, number } }));
}

const DATE_FORMATS = new Map([
  ['receivedAt', 'yyyy-mm-dd hh:mm'],
  ['reportDate', 'yyyy-mm-dd'],
  ['listedOn', 'yyyy-mm-dd'],
]);

/** A spreadsheet's times have no zone, so they are those of the collection's. */
export async function asXlsx([headings, ...rows]: Value[][], timeZone?: string): Promise<Uint8Array> {
  const { default: writeXlsx } = await import('write-excel-file/node');
  const formats = headings.map((heading) => DATE_FORMATS.get(String(heading)));
  const cellOf = (value: Value, at: number): Cell => {
    if (typeof value !== 'string' || !formats[at]) return value;
    const time = wallTime(value.includes('T') ? timeZone : undefined, Date.parse(value));
    return { value: new Date(time), type: Date, format: formats[at] };
  };
  const columns = formats.map((format) => (format ? { width: format.length + 2 } : {}));
  return writeXlsx([headings, ...rows.map((row) => row.map(cellOf))], { columns }).toBuffer();
}
