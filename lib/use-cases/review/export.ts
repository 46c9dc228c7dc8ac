import { stringify } from 'csv-stringify/sync';
import { InputError } from '../../errors.js';
import { FIELD_NAMES } from '../../records/report-fields.js';
import type { Report } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { DECIDED_OUTCOMES } from '../../records/vocabulary.js';
import { audit } from '../../store/data/audit.js';
import type { QueueFilter } from '../../store/data/listing.js';
import { everyItem } from '../../store/data/paging.js';
import { addToTrails } from '../../store/data/trail.js';
import type { Backend } from '../../store/services/backend.js';
import { now } from '../../time.js';
import { readQueue } from './read.js';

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

export async function exportReports(
  backend: Backend,
  collection: Collection,
  filter: QueueFilter,
  { format, by, maxRows }: { format: ExportFormat; by: string; maxRows: number },
): Promise<{ bytes: Uint8Array; rows: number }> {
  const columns = [...COLUMNS, ...(collection.dailyCapacity ? LIST_COLUMNS : [])];
  const answers = collection.unit === 'utterance' ? DECIDED_OUTCOMES : [];
  const ids: string[] = [];
  const rows: (string | number | boolean | null)[][] = [];
  for await (const report of everyItem((cursor) => readQueue(backend, collection, filter, { limit: 1000, cursor }))) {
    if (rows.length === maxRows) throw new InputError(`An export holds up to ${maxRows} reports. Narrow the dates.`);
    ids.push(report.id);
    rows.push([
      ...columns.map((column) => report[column] ?? null),
      ...answers.map((outcome) => report.labelledAnswers?.[outcome] ?? 0),
    ]);
  }
  const entry = { at: now(), by, action: 'export', detail: `${rows.length} reports as ${format}` } as const;
  await audit(backend.store, collection.name, entry);
  await addToTrails(
    backend.store,
    collection.name,
    ids.map((subject) => ({ ...entry, subject })),
  );
  const sheet = [[...columns, ...answers.map((outcome) => `${outcome}Answers`)], ...rows];
  if (format === 'csv') {
    const csv = stringify(sheet, { bom: true, escape_formulas: true, cast: { boolean: String } });
    return { bytes: Buffer.from(csv), rows: rows.length };
  }
  const { default: writeXlsx } = await import('write-excel-file/node');
  return { bytes: await writeXlsx(sheet).toBuffer(), rows: rows.length };
}
