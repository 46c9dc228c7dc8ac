// The details that a report may have beside its text. Schemas, uploads, sheets, filters, exports and options follow this list.

interface ReportField {
  /** For the API's documentation and the command line's help. */
  description: string;
  /** A date is a day, such as 2027-01-31. */
  kind: 'text' | 'date';
  /** Whether lists can be narrowed to one value of it. An index, in `store/data/listing.ts`, makes that fast. */
  isFilter: boolean;
}

export const REPORT_FIELDS = {
  caseNumber: { description: 'the number of its case', kind: 'text', isFilter: true },
  station: { description: 'the station that took it', kind: 'text', isFilter: true },
  offence: { description: 'the type of offence', kind: 'text', isFilter: false },
  reportDate: { description: 'the day on which it was made, such as 2027-01-31', kind: 'date', isFilter: false },
} as const satisfies Record<string, ReportField>;

export type FieldName = keyof typeof REPORT_FIELDS;
export type FilterName = {
  [Name in FieldName]: (typeof REPORT_FIELDS)[Name]['isFilter'] extends true ? Name : never;
}[FieldName];
export type CaseDetails = Partial<Record<FieldName, string>>;

export const FIELD_NAMES = Object.keys(REPORT_FIELDS) as FieldName[];
export const FILTER_NAMES = FIELD_NAMES.filter((name) => REPORT_FIELDS[name].isFilter) as FilterName[];

/** Details are stored in a table item, which is small. */
export const MAX_DETAIL_LENGTH = 200;

/** `case-number`: its name as a command-line option and as S3 object metadata. */
export const hyphenated = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function forEachField<Name extends FieldName, T>(names: Name[], make: (name: Name) => T): Record<Name, T> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, T>;
}

/** Only the details, in their usual order, and of those only the filled ones. */
export function givenDetails(source: CaseDetails): CaseDetails {
  return Object.fromEntries(FIELD_NAMES.flatMap((name) => (source[name] ? [[name, source[name]]] : [])));
}

/** Whether a `fileNamePattern` is a regular expression. */
export function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}
