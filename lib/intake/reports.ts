import { MAX_DETAIL_LENGTH } from '../records/report-fields.js';
import { readDocument } from './document.js';
import { EngineError } from './files/engines.js';
import { formatOf } from './files/format.js';
import { LIMITS } from './files/limits.js';
import { NeedsOcr, Refusal, refuseAbove, refuseBadRows } from './files/refusal.js';
import type { IncomingReport, InputFile, Intake, Reading, Rejection } from './files/types.js';
import { detailColumns } from './tables/detail-columns.js';
import { cellAt } from './tables/grid.js';
import { COLUMNS, candidates, requireColumn } from './tables/headings.js';
import { readTable } from './tables/table.js';

/** A rejection is stored in a table item, which is small. */
const MAX_LISTED_ROWS = 50;

/** For a file on which a reader fails in a way that nobody foresaw. The error itself may quote the file. */
export const UNREADABLE: Rejection = {
  reason: 'damaged',
  message: 'The file could not be read. Save or export it again, or in another format.',
};

/** Folder markers, and what Office, LibreOffice, macOS and Windows leave beside people's files. */
export function isIgnoredFile(name: string): boolean {
  return /(^|[/\\])(|~\$[^/\\]*|\.[^/\\]*|thumbs\.db|desktop\.ini|[^/\\]*_\$folder\$)$|(^|\/)__MACOSX\//i.test(name);
}

/** The reports in a file, or why it cannot be read. A file is read whole or not at all. */
export async function readReports(file: InputFile, reading: Reading = {}): Promise<Intake> {
  try {
    refuseAbove(LIMITS.fileBytes, file.bytes.length, 'bytes');
    const format = formatOf(file);
    if (['csv', 'json', 'xlsx'].includes(format)) return { reports: await readRows(file) };
    const document = await readDocument(file, reading);
    refuseAbove(LIMITS.textCharacters, document.text.length, 'characters');
    return { reports: [document] };
  } catch (error) {
    if (error instanceof EngineError) throw error;
    if (!(error instanceof Refusal)) return { rejection: UNREADABLE };
    const rejection = { reason: error.reason, message: error.message };
    return error instanceof NeedsOcr ? { rejection, needsOcr: true } : { rejection };
  }
}

async function readRows(file: InputFile): Promise<IncomingReport[]> {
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
