// What a case is: a station and a case number. Every comparison of either goes through here.
import { inAnyLanguage } from '../method/languages/register.js';
import type { CaseDetails } from './report-fields.js';

export type CaseName = Pick<CaseDetails, 'caseNumber' | 'station'>;

/** How names and numbers that people type are compared: whatever their case, accents and spacing. */
export function comparable(typed: string): string {
  return typed
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();
}

/** The same, without its punctuation. */
export const lettersOf = (typed: string): string => comparable(typed).replace(/[^\p{L}\p{N}]/gu, '');

const NO_NUMBER = new RegExp(`^(0*|${inAnyLanguage(({ noCaseNumber }) => noCaseNumber)})$`);

/** False for a blank, and for what people type in place of a number: `S/N`, `n/a`, `pendiente`, a dash or a zero. */
export const isCaseNumber = (typed: string | undefined): typed is string =>
  typed !== undefined && !NO_NUMBER.test(lettersOf(typed));

export const REPORT_ID = /^[\da-f]{32}$/;

/** Digits alone may be a case number, a row's number or an id, so they are never taken for one of the others. */
export const isBareNumber = (typed: string): boolean => /^\s*\d+\s*$/.test(typed);

/** Whether a file's name spells one of these case numbers, with any punctuation. A bare number may be a year. */
export function holdsCaseNumber(name: string, numbers: (string | undefined)[]): boolean {
  const letters = lettersOf(name);
  return numbers.some((number) => isCaseNumber(number) && !isBareNumber(number) && letters.includes(lettersOf(number)));
}

/** A case number as it is compared. Empty if there is none. */
export const numberOf = ({ caseNumber }: CaseName): string => (isCaseNumber(caseNumber) ? comparable(caseNumber) : '');

/** Equal for two names of one case. Undefined without a case number. */
export function caseKeyOf({ caseNumber, station = '' }: CaseName): string | undefined {
  return isCaseNumber(caseNumber) ? `${comparable(caseNumber)} ${comparable(station)}` : undefined;
}

/** Whether two reports under one case number can be at one station. One that names no station can be at any. */
export const mayShareStation = (a: CaseName, b: CaseName): boolean =>
  !a.station || !b.station || comparable(a.station) === comparable(b.station);

/** Whether two reports with one text are copies. The same words under another case number are someone else's. */
export const mayShareNumber = (a: CaseName, b: CaseName): boolean =>
  !numberOf(a) || !numberOf(b) || numberOf(a) === numberOf(b);

/**
 * Sorts reports into cases, each in the order given. Stations number their cases each by itself, so one number at two
 * stations is two cases. A report with no station joins the case of its number if there is only one.
 */
export function groupByCase<T extends CaseName>(reports: T[]): T[][] {
  const stations = new Map<string, Set<string>>();
  for (const { caseNumber, station } of reports) {
    if (!isCaseNumber(caseNumber) || !station) continue;
    stations.set(
      comparable(caseNumber),
      (stations.get(comparable(caseNumber)) ?? new Set<string>()).add(comparable(station)),
    );
  }
  const cases = new Map<string | T, T[]>();
  for (const report of reports) {
    const known = [...(stations.get(comparable(report.caseNumber ?? '')) ?? [])];
    const key = caseKeyOf({ ...report, station: report.station || (known.length === 1 ? known[0] : '') }) ?? report;
    const versions = cases.get(key);
    if (versions) versions.push(report);
    else cases.set(key, [report]);
  }
  return [...cases.values()];
}
