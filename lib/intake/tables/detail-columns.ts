import { FIELD_NAMES, type FieldName, REPORT_FIELDS } from '../../records/report-fields.js';
import { daysOf } from './dates.js';
import { cellAt, type Row } from './grid.js';
import { COLUMNS, candidates, fieldColumn } from './headings.js';

interface DetailColumn {
  name: FieldName | 'id';
  values: (string | undefined)[];
}

/** Each row's own id and details. A date that its column leaves in doubt stays as written, for the language to settle. */
export function detailColumns(headings: string[], rows: Row[]): DetailColumn[] {
  return (['id', ...FIELD_NAMES] as const).flatMap((name) => {
    const [column] = candidates(headings, name === 'id' ? COLUMNS.id : fieldColumn(name));
    if (column === undefined) return [];
    const values = rows.map((row) => cellAt(row, column));
    if (name === 'id' || REPORT_FIELDS[name].kind !== 'date') return { name, values };
    return { name, values: daysOf(values.map((value) => value ?? '')).map((day, row) => day ?? values[row]) };
  });
}
