import { catalogue } from '../../i18n/catalogue.js';
import { fullDay } from '../../i18n/format.js';
import { type CaseDetails, FIELD_NAMES, type FieldName, REPORT_FIELDS } from '../../records/report-fields.js';

export const fieldNames = catalogue<FieldName>({
  caseNumber: ['Case number', 'N.º de expediente', 'N. di fascicolo'],
  station: ['Station', 'Comisaría', 'Sede'],
  offence: ['Offence', 'Delito', 'Reato'],
  reportDate: ['Date of the report', 'Fecha de la denuncia', 'Data della denuncia'],
});

export const fieldText = (name: FieldName, value?: string): string | undefined =>
  value && REPORT_FIELDS[name].kind === 'date' ? fullDay(value) : value;

/** Each detail's name and value. */
export const detailsInWords = (details: CaseDetails): [string, string | undefined][] =>
  FIELD_NAMES.map((name) => [fieldNames[name], fieldText(name, details[name])]);
