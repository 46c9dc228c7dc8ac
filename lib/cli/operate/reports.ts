import { extname } from 'node:path';
import { queueQuery } from '../../api/contract/schemas.js';
import { InputError, NotFoundError } from '../../errors.js';
import { readInputFile } from '../../intake/files/read-file.js';
import { requireListable } from '../../records/settings.js';
import { type Grounds, OUTCOMES } from '../../records/vocabulary.js';
import { getEntry } from '../../store/data/entries.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import { listCase, type QueueFilter } from '../../store/data/listing.js';
import { everyItem } from '../../store/data/paging.js';
import type { Store } from '../../store/data/store.js';
import { recordOutcomes } from '../../use-cases/batches/bulk-outcomes.js';
import { newImport, runImport } from '../../use-cases/batches/import-jobs.js';
import { requireWritable, writeWhole } from '../../use-cases/research/output-file.js';
import { erase } from '../../use-cases/review/erase.js';
import { exportReports } from '../../use-cases/review/export.js';
import { recordOutcome } from '../../use-cases/review/label.js';
import { readQueue, readReport } from '../../use-cases/review/read.js';
import { rescorePending } from '../../use-cases/scoring/requests.js';
import { note, print } from '../terminal/output.js';
import { connectToCollection, type TargetOptions } from './connect.js';
import { reportInFull, reportLine } from './describe.js';
import { describeImport } from './training.js';

/** An XLSX sheet has 1,048,576 rows. */
const EXPORT_ROWS = 1_000_000;

function filterOf(options: object): QueueFilter {
  const { data, error } = queueQuery.safeParse(options);
  if (error) throw new InputError(`--${String(error.issues[0].path[0])}: ${error.issues[0].message}.`);
  return data;
}

export async function list(options: TargetOptions & { limit?: number }): Promise<void> {
  const { backend, collection } = await connectToCollection(options, requireListable);
  const { limit = Infinity } = options;
  const filter = filterOf(options);
  const paging = { limit: Math.min(limit, 1000) };
  let count = 0;
  for await (const report of everyItem((cursor) =>
    readQueue(backend.store, collection.name, filter, { ...paging, cursor }),
  )) {
    print(options, report, reportLine);
    if (++count === limit) break;
  }
  if (count === 0) note('No reports.');
}

/** The one report or imported row that an id or a case number stands for. */
async function lookUp(store: Store, collection: string, reference: string): Promise<EntryId> {
  const byId = await getEntry(store, { collection, id: reference.slice(0, 200) });
  const entries = byId ? [byId] : await listCase(store, collection, reference);
  if (entries.length === 0)
    throw new NotFoundError(`${collection} has no report with the id or case number ${reference}.`);
  if (entries.length === 1) return { collection, id: entries[0].id };
  const choices = entries.map(
    ({ id, kind, receivedAt }) => `\n  ${id}  ${kind === 'example' ? 'imported row' : kind} of ${receivedAt}`,
  );
  throw new InputError(`Several have the case number ${reference}. Name one by its id:${choices.join('')}`);
}

export async function show(reference: string, options: TargetOptions): Promise<void> {
  const { backend, collection, by } = await connectToCollection(options, requireListable);
  const id = await lookUp(backend.store, collection.name, reference);
  print(options, await readReport(backend.store, id, by), reportInFull);
}

export async function exportSheet(options: TargetOptions & { out: string }): Promise<void> {
  const format = extname(options.out).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx')
    throw new InputError(`--out must end in .csv or .xlsx, not ${options.out}.`);
  await requireWritable([options.out]);
  const { backend, collection, by } = await connectToCollection(options);
  const { bytes, rows } = await exportReports(backend.store, collection.name, filterOf(options), {
    format,
    by,
    maxRows: EXPORT_ROWS,
  });
  await writeWhole(options.out, bytes);
  print(options, { out: options.out, rows }, () => `Wrote ${rows} reports to ${options.out}.`);
}

interface LabelOptions extends TargetOptions {
  grounds?: Grounds;
  scoreUnseen?: boolean;
  utterance?: number;
  sheet?: string;
  labelColumn?: string;
  falseLabel?: string;
}

export async function label(
  reference: string | undefined,
  typed: string | undefined,
  options: LabelOptions,
): Promise<void> {
  const { grounds, utterance, sheet, labelColumn, falseLabel } = options;
  const scoreSeen = !options.scoreUnseen;
  const { backend, collection, by } = await connectToCollection(options);
  const { store } = backend;
  if (sheet && !reference) {
    const file = await readInputFile(sheet);
    const job = newImport({
      kind: 'outcomes',
      name: sheet,
      by,
      options: { labelColumn, falseLabel, grounds, scoreSeen },
    });
    const done = await runImport(store, collection.name, job, () => recordOutcomes(store, collection.name, file, job));
    return print(options, { id: done.id, ...done.counts }, () => describeImport(done));
  }
  const outcome = OUTCOMES.find((each) => each === typed?.toLowerCase());
  if (sheet || !reference || !outcome) {
    throw new InputError(`Give a report and its outcome (${OUTCOMES.join(', ')}), or else --sheet FILE.`);
  }
  const id = await lookUp(store, collection.name, reference);
  await recordOutcome(store, id, { outcome, grounds, utterance, scoreSeen, by });
  print(options, { id: id.id, outcome, utterance }, () => `Recorded "${outcome}" for ${id.id}.`);
}

export async function eraseReport(reference: string, options: TargetOptions): Promise<void> {
  const { backend, collection, by } = await connectToCollection(options, requireListable);
  const { id } = await lookUp(backend.store, collection.name, reference);
  await erase(backend.store, collection, id, by);
  print(options, { id, erased: true }, () => `Erased ${id}.`);
}

export async function rescore(options: TargetOptions): Promise<void> {
  const { backend, collection, by } = await connectToCollection(options);
  const started = await rescorePending(backend, collection.name, by);
  print(options, started, ({ version }) => `Pending reports are being scored again with model ${version}.`);
}
