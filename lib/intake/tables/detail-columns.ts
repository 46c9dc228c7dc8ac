import type { Language } from '../../method/languages/register.js';
import { isCaseNumber } from '../../records/cases.js';
import { type CaseDetails, FIELD_NAMES, MAX_DETAIL_LENGTH, REPORT_FIELDS } from '../../records/report-fields.js';
import { daysOf, fromSerial } from './dates.js';
import { columnOf, type OpenSheet } from './sheet.js';

/** Each row's details. A date that its column and the language leave in doubt stays as written. */
export function detailsOfRows(sheet: OpenSheet, language?: Language): CaseDetails[] {
  const details = sheet.rows.map((): CaseDetails => ({}));
  for (const name of FIELD_NAMES.filter((each) => sheet.layout[each] >= 0)) {
    const cells = columnOf(sheet, name);
    const days = REPORT_FIELDS[name].kind === 'date' ? daysOf(cells.map(fromSerial), language) : [];
    for (const [at, cell] of cells.entries()) {
      if (name === 'caseNumber' ? isCaseNumber(cell) : cell)
        details[at][name] = days[at] ?? cell.slice(0, MAX_DETAIL_LENGTH);
    }
  }
  return details;
}
