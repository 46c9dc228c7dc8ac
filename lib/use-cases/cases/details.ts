// Settles a report's case details: what the sender states, else what its form says, else what its file is called.
import type { IncomingReport } from '../../intake/files/types.js';
import { detailsInForm, detailsInHeading } from '../../intake/form-details.js';
import { daysOf } from '../../intake/tables/dates.js';
import { isCaseNumber } from '../../records/cases.js';
import { type CaseDetails, FIELD_NAMES, MAX_DETAIL_LENGTH, REPORT_FIELDS } from '../../records/report-fields.js';
import type { Collection } from '../../records/settings.js';
import type { StoredText } from '../../store/data/texts.js';

type DetailSettings = Pick<Collection, 'language' | 'startMarkers' | 'endMarkers' | 'fileNamePattern'>;

/** The pattern's groups joined by slashes, which a file's name cannot hold; or with no groups, all that it matches. */
function caseNumberInName(fileName: string, pattern: string): string | undefined {
  const [match, ...groups] = new RegExp(pattern, 'i').exec(fileName.normalize()) ?? [];
  return groups.length > 0 ? groups.filter(Boolean).join('/') : match;
}

function writtenDetails(settings: DetailSettings, { text, hearing }: StoredText, header = ''): CaseDetails {
  if (!hearing) return detailsInForm(text, header, settings.language, settings);
  // The lines of a cover page can pass for turns, so the heading runs to the first answer's question.
  const firstAnswer = hearing.turns.findIndex(({ heard }) => heard);
  return detailsInHeading(
    `${header}\n\n${text.slice(0, hearing.turns[Math.max(0, firstAnswer - 1)].start)}`,
    settings.language,
  );
}

export function caseDetailsOf(
  settings: DetailSettings,
  report: IncomingReport,
  stored: StoredText | undefined,
  fileName: string,
): CaseDetails {
  const { fileNamePattern, language } = settings;
  const written = stored ? writtenDetails(settings, stored, report.header) : {};
  // The name of a file of many reports is no case's.
  const named: CaseDetails =
    fileNamePattern && report.row === undefined ? { caseNumber: caseNumberInName(fileName, fileNamePattern) } : {};
  const details: CaseDetails = {};
  for (const name of FIELD_NAMES) {
    const values = [report, written, named]
      .flatMap((source) => source[name]?.trim().slice(0, MAX_DETAIL_LENGTH) || [])
      .filter((each) => name !== 'caseNumber' || isCaseNumber(each));
    const value =
      REPORT_FIELDS[name].kind === 'date' ? values.map((each) => daysOf([each], language)[0]).find(Boolean) : values[0];
    if (value) details[name] = value;
  }
  return details;
}
