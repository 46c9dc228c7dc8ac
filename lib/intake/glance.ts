// A first look at a sheet, for a person who may have to say which column is which.
import type { Preview } from '../records/batches.js';
import type { SheetKind, SheetOptions } from '../records/sheets.js';
import type { InputFile } from './files/types.js';
import { COLUMNS } from './tables/headings.js';
import { readTable } from './tables/table.js';

const ROWS_SHOWN = 5;
const CHARACTERS_SHOWN = 120;

/** The columns and the first rows, even of a sheet whose header is in doubt. None, of a file that is no table. */
export async function glanceAt(
  file: InputFile,
  kind: SheetKind,
  _options: SheetOptions,
): Promise<Pick<Preview, 'reading' | 'firstRows'>> {
  const key = kind === 'outcomes' ? COLUMNS.caseNumber : COLUMNS.text;
  const { headings, rows } = await readTable(file, key).catch(() => ({ headings: [], rows: [] }));
  return {
    reading: { columns: headings.map((heading) => ({ heading, role: null })), labels: [] },
    firstRows: rows.slice(0, ROWS_SHOWN).map(({ cells }) => cells.map((cell) => cell.slice(0, CHARACTERS_SHOWN))),
  };
}
