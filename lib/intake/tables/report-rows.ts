import { pickAttributes } from '../../method/evaluate/attributes.js';
import { MAX_DETAIL_LENGTH } from '../../records/report-fields.js';
import { LIMITS } from '../files/limits.js';
import { Refusal, refuseBadRows } from '../files/refusal.js';
import type { IncomingReport, InputFile, Intake, Reading } from '../files/types.js';
import { detailsOfRows } from './detail-columns.js';
import { cellAt } from './grid.js';
import { openSheet, readingOf, refuseDoubts } from './sheet.js';

/** A rejection is stored in a table item, which is small. */
const MAX_LISTED_ROWS = 50;

/** For a text whose name does not say what it is: it has a column of texts, and every row has all its several columns. */
export async function isTable(file: InputFile, { columns }: Reading): Promise<boolean> {
  const sheet = await openSheet(file, 'reports', { columns }).catch(() => undefined);
  if (!sheet || sheet.layout.text < 0 || sheet.headings.length < 2 || sheet.faults.length > 0) return false;
  return sheet.rows.length > 1 && sheet.rows.every(({ cells }) => cells.length >= sheet.headings.length);
}

/** The reports in a table, one in each row. */
export async function readRows(file: InputFile, { columns, language, attributes }: Reading): Promise<Intake> {
  const sheet = await openSheet(file, 'reports', { columns });
  const { rows, faults, layout } = sheet;
  refuseDoubts(sheet, rows.length > 0 ? ['text'] : []);
  refuseBadRows(faults, MAX_LISTED_ROWS);
  if (rows.length === 0) throw new Refusal('no-text', { code: 'no-reports' });
  const details = detailsOfRows(sheet, language);
  const reports = rows.map((row, at): IncomingReport => {
    const text = cellAt(row, layout.text) ?? '';
    if (text.length > LIMITS.textCharacters)
      throw new Refusal('too-large', { code: 'long-report', values: { limit: LIMITS.textCharacters, row: row.row } });
    const id = cellAt(row, layout.id)?.slice(0, MAX_DETAIL_LENGTH);
    const previousTurn = cellAt(row, layout.previousTurn);
    const cells =
      attributes && Object.fromEntries(sheet.headings.map((heading, column) => [heading, cellAt(row, column)]));
    const own = cells && { attributes: pickAttributes(cells, attributes) };
    return { text, row: row.row, ...own, ...(id && { id }), ...details[at], ...(previousTurn && { previousTurn }) };
  });
  return { reports, reading: readingOf(sheet) };
}
