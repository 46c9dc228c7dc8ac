import { extname } from 'node:path';
import { InputError } from '../../errors.js';
import { asCsv, asXlsx, type Value } from '../review/sheet.js';
import { requireWritable, writeWhole } from './output-file.js';

const isXlsx = (path: string): boolean => extname(path).toLowerCase() === '.xlsx';

/** Checks the place and the name, before the work is done. */
export async function requireSheetPath(path: string, inputs: string[]): Promise<void> {
  if (!isXlsx(path) && extname(path).toLowerCase() !== '.csv')
    throw new InputError(`${path} must end in .csv or .xlsx.`);
  for (const input of inputs) await requireWritable([path], input);
}

export async function writeSheet<Row>(
  path: string,
  columns: readonly (keyof Row & string)[],
  rows: Row[],
): Promise<void> {
  const sheet = [[...columns], ...rows.map((row) => columns.map((column) => row[column] as Value))];
  await writeWhole(path, isXlsx(path) ? await asXlsx(sheet) : asCsv(sheet));
}
