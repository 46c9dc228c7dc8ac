import { InputError } from '../../errors.js';
import { FIELD_NAMES } from '../../records/report-fields.js';
import type { Report } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { DECIDED_OUTCOMES } from '../../records/vocabulary.js';
import { audit } from '../../store/data/audit.js';
import type { QueueFilter } from '../../store/data/listing.js';
import { everyItem } from '../../store/data/paging.js';
import { fileNameOfKey } from '../../store/data/prefixes.js';
import { addToTrails } from '../../store/data/trail.js';
import type { Backend } from '../../store/services/backend.js';
import { now } from '../../time.js';
import { readQueue } from './read.js';
import { asCsv, asXlsx, type Value } from './sheet.js';

export type ExportFormat = 'csv' | 'xlsx';

/** No text: an exported copy could not be erased. */
const FIRST_COLUMNS = [
  'id',
  'caseNumber',
  'station',
  'receivedAt',
  'key',
  'row',
  'sourceId',
  'status',
  'reason',
  'probability',
  'modelProbability',
  'baseRate',
  'priority',
  'sampled',
  'modelVersion',
  'notice',
  'outcome',
  'grounds',
] as const satisfies (keyof Report)[];
const COLUMNS = [...new Set([...FIRST_COLUMNS, ...FIELD_NAMES])];
const LIST_COLUMNS = ['listedOn', 'chosenBy', 'chance'] as const;

type Column = [heading: string, value: (report: Report) => Value];

interface Request {
  format: ExportFormat;
  /** With decimal commas, as Excel expects of a CSV file in Spanish and Italian. */
  semicolons?: boolean;
  by: string;
  maxRows: number;
}

function columnsOf({ dailyCapacity, unit }: Collection): Column[] {
  const fields = [...COLUMNS, ...(dailyCapacity ? LIST_COLUMNS : [])];
  const answers = unit === 'utterance' ? DECIDED_OUTCOMES : [];
  return [
    ...fields.map((name): Column => [name, (report) => report[name]]),
    ['fileName', ({ key }) => fileNameOfKey(key)],
    ...answers.map((outcome): Column => [`${outcome}Answers`, (report) => report.labelledAnswers?.[outcome] ?? 0]),
  ];
}

export async function exportReports(
  backend: Backend,
  collection: Collection,
  filter: QueueFilter,
  { format, semicolons, by, maxRows }: Request,
): Promise<{ bytes: Uint8Array; rows: number }> {
  const reports: Report[] = [];
  for await (const report of everyItem((cursor) => readQueue(backend, collection, filter, { limit: 1000, cursor }))) {
    if (reports.push(report) > maxRows) throw new InputError({ code: 'long-export', values: { limit: maxRows } });
  }
  const entry = { at: now(), by, action: 'export', detail: `${reports.length} reports as ${format}` } as const;
  await audit(backend.store, collection.name, entry);
  await addToTrails(
    backend.store,
    collection.name,
    reports.map(({ id }) => ({ ...entry, subject: id })),
  );
  const columns = columnsOf(collection);
  const sheet = [
    columns.map(([heading]) => heading),
    ...reports.map((report) => columns.map(([, value]) => value(report))),
  ];
  const bytes = format === 'csv' ? asCsv(sheet, semicolons) : await asXlsx(sheet, collection.timeZone);
  return { bytes, rows: reports.length };
}
