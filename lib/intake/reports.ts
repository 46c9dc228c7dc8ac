import { readDocument } from './document.js';
import { formatOf } from './files/format.js';
import { LIMITS } from './files/limits.js';
import { Refusal, refuseAbove, refuseBadRows } from './files/refusal.js';
import type { IncomingReport, InputFile, Intake } from './files/types.js';
import { cellAt } from './tables/grid.js';
import { COLUMNS, candidates, requireColumn } from './tables/headings.js';
import { readTable } from './tables/table.js';

const DETAILS = ['id', 'caseNumber', 'station', 'offence'] as const;
/** A rejection and a report's details are stored in a table item, which is small. */
const MAX_LISTED_ROWS = 50;
export const DETAIL_CHARACTERS = 200;

/** Folder markers, and what Office, LibreOffice, macOS and Windows leave beside people's files. */
export function isIgnoredFile(name: string): boolean {
  return /(^|[/\\])(|~\$[^/\\]*|\.[^/\\]*|thumbs\.db|desktop\.ini|[^/\\]*_\$folder\$)$|(^|\/)__MACOSX\//i.test(name);
}

/** The reports in a file, or why it cannot be read. A file is read whole or not at all. */
export async function readReports(file: InputFile): Promise<Intake> {
  try {
    refuseAbove(LIMITS.fileBytes, file.bytes.length, 'bytes');
    if (['csv', 'json', 'xlsx'].includes(formatOf(file))) return { reports: await readRows(file) };
    const text = await readDocument(file);
    refuseAbove(LIMITS.textCharacters, text.length, 'characters');
    return { reports: [{ text }] };
  } catch (error) {
    if (error instanceof Refusal) return { rejection: { reason: error.reason, message: error.message } };
    throw error;
  }
}

async function readRows(file: InputFile): Promise<IncomingReport[]> {
  const { headings, rows, faults } = await readTable(file, COLUMNS.text);
  refuseBadRows(faults, MAX_LISTED_ROWS);
  if (rows.length === 0) throw new Refusal('no-text', 'The table has no rows. Put a report in each row.');
  const textColumn = requireColumn(headings, COLUMNS.text);
  const details = DETAILS.map((name) => ({ name, column: candidates(headings, COLUMNS[name])[0] ?? -1 }));
  const [questionColumn = -1] = candidates(headings, COLUMNS.previousTurn);
  return rows.map((row) => {
    const report: IncomingReport = { text: cellAt(row, textColumn) ?? '', row: row.row };
    refuseAbove(LIMITS.textCharacters, report.text.length, `characters in row ${row.row}`);
    for (const { name, column } of details) {
      const value = cellAt(row, column);
      if (value) report[name] = value.slice(0, DETAIL_CHARACTERS);
    }
    const previousTurn = cellAt(row, questionColumn);
    return previousTurn ? { ...report, previousTurn } : report;
  });
}
