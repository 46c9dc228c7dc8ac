// The ids that release 0.1.0 gave a sheet's rows. By them, a sheet that it took in adds nothing when it is sent again.
import pMap from 'p-map';
import { opaqueId, sha256 } from '../../digest.js';
import { textId } from '../../intake/corpus.js';
import type { IncomingReport, LabelledRow } from '../../intake/files/types.js';
import { mayShareStation, numberOf } from '../../records/cases.js';
import type { CaseDetails } from '../../records/report-fields.js';
import type { ReportEntry } from '../../records/reports.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { eachReceived, listCopies } from '../../store/data/finding.js';
import { mayHoldOldRows } from '../../store/data/migration.js';
import { keyedHash } from '../../store/data/secret.js';
import type { Store } from '../../store/data/store.js';
import { digestOf } from '../../store/data/texts.js';
import { reportId, sourceOf } from '../../store/data/uploads.js';

/** A sheet of reports as it was sent. */
export interface SentSheet {
  reports: IncomingReport[];
  bytes: Uint8Array;
  /** What was typed for all its rows. */
  details: CaseDetails;
}

/** So many rows, spread over a sheet, are looked up to find the old sheets that it repeats. */
const MAX_LOOKUPS = 1000;

/** An imported row's id was made of its text, with the file's line endings, and of its `id` or else that text again. */
export async function formerCorpusIds(store: Store, collection: string, rows: LabelledRow[]): Promise<string[][]> {
  if (!(await mayHoldOldRows(store, collection))) return rows.map(() => []);
  return rows.map(({ id, text }) =>
    [...new Set([text, text.replace(/\r?\n/g, '\n'), text.replace(/\r?\n/g, '\r\n')])].flatMap((each) =>
      [...new Set([id, textId(text)])].map((rowId) => opaqueId('example', rowId, each)),
    ),
  );
}

const isOldRow = ({ row, sources }: ReportEntry): boolean => row !== undefined && sources.length === 0;

/** The rows that are left of every old sheet with one of these texts. The rows of a sheet share their time. */
async function oldRowsBeside(store: Store, collection: string, digests: string[]): Promise<ReportEntry[]> {
  const step = Math.ceil(digests.length / MAX_LOOKUPS);
  const some = digests.filter((_, at) => at % step === 0);
  const copies = (await pMap(some, (digest) => listCopies(store, collection, digest), IN_FLIGHT)).flat();
  const rows: ReportEntry[] = [];
  for (const time of new Set(copies.filter(isOldRow).map(({ receivedAt }) => receivedAt))) {
    for await (const report of eachReceived(store, collection, 'all', { from: time, to: time }))
      if (isOldRow(report)) rows.push(report);
  }
  return rows;
}

/** Of two rows with one text. Fewer headings were understood then, so a detail may be missing on either side. */
function isSameRow(old: ReportEntry, report: IncomingReport): boolean {
  if (numberOf(old) && numberOf(report)) return numberOf(old) === numberOf(report) && mayShareStation(old, report);
  return !old.sourceId || !report.id || old.sourceId === report.id;
}

/**
 * A row that is still stored is found by its text and case. An erased one has left only its id, which was made of the
 * upload's key and bytes: so it is found if the very same file comes again, and a row that is left gives the key.
 */
export async function formerReportIds(store: Store, collection: string, sheet: SentSheet): Promise<string[][]> {
  const { reports, bytes, details } = sheet;
  if (!(await mayHoldOldRows(store, collection))) return reports.map(() => []);
  const hash = await keyedHash(store);
  const digests = reports.map((report) => digestOf(hash, report));
  const rows = await oldRowsBeside(store, collection, [...new Set(digests.flatMap((digest) => digest ?? []))]);
  const checksum = sha256(bytes);
  const sources = [...new Set(rows.map(({ key }) => key))].map((key) => sourceOf(key, checksum, details));
  const unclaimed = new Map<string | undefined, ReportEntry[]>();
  for (const row of rows) if (row.digest) unclaimed.set(row.digest, [...(unclaimed.get(row.digest) ?? []), row]);
  return reports.map((report, place) => {
    const copies = unclaimed.get(digests[place]) ?? [];
    const at = copies.findIndex((old) => isSameRow(old, { ...details, ...report }));
    const same = at < 0 ? [] : copies.splice(at, 1);
    return [...sources.map((source) => reportId(source, place)), ...same.map(({ id }) => id)];
  });
}
