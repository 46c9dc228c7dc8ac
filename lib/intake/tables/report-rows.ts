import { MAX_DETAIL_LENGTH } from '../../records/report-fields.js';
import { LIMITS } from '../files/limits.js';
import { Refusal, refuseAbove, refuseBadRows } from '../files/refusal.js';
import type { IncomingReport, InputFile } from '../files/types.js';
import { detailColumns } from './detail-columns.js';
import { cellAt } from './grid.js';
import { COLUMNS, candidates, requireColumn } from './headings.js';
import { readTable } from './table.js';

/** A rejection is stored in a table item, which is small. */
const MAX_LISTED_ROWS = 50;

/** The reports in a table, one in each row. */
export async function readRows(file: InputFile): Promise<IncomingReport[]> {
  const { headings, rows, faults } = await readTable(file, COLUMNS.text);
  refuseBadRows(faults, MAX_LISTED_ROWS);
  if (rows.length === 0) throw new Refusal('no-text', 'The table has no rows. Put a report in each row.');
  const textColumn = requireColumn(headings, COLUMNS.text);
  const details = detailColumns(headings, rows);
  const [questionColumn = -1] = candidates(headings, COLUMNS.previousTurn);
  return rows.map((row, index) => {
    const report: IncomingReport = { text: cellAt(row, textColumn) ?? '', row: row.row };
    refuseAbove(LIMITS.textCharacters, report.text.length, `characters in row ${row.row}`);
    for (const { name, values } of details) if (values[index]) report[name] = values[index].slice(0, MAX_DETAIL_LENGTH);
    const previousTurn = cellAt(row, questionColumn);
    return previousTurn ? { ...report, previousTurn } : report;
  });
}
