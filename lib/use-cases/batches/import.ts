// An import of a corpus or of outcomes: at once from the command line, or in the background from the dashboard.
import { randomUUID } from 'node:crypto';
import { ConflictError, InputError } from '../../errors.js';
import type { InputFile } from '../../intake/files/types.js';
import type { Batch, BatchRecord } from '../../records/batches.js';
import { type Collection, requireCollection } from '../../records/settings.js';
import type { UploadTicket } from '../../store/clients/bucket.js';
import { getBatch, saveBatch } from '../../store/data/batches.js';
import { sumCounts } from '../../store/data/members.js';
import { getSheet, purgeSheet, sheetTicket } from '../../store/data/sheets.js';
import type { Store } from '../../store/data/store.js';
import type { Backend } from '../../store/services/backend.js';
import { inBackground } from '../../store/services/functions.js';
import { type BatchRequest, closeBatch, failBatch, newBatch, openBatch, requireReplaceable } from './lifecycle.js';
import { publicBatch, requireBatch } from './read.js';
import type { Load } from './rows.js';
import { settleBatch } from './settle.js';
import { ROWS_AT_ONCE, storePart } from './store-rows.js';

/** Takes a sheet in, whole or not at all. For a sheet that came before, the answer is its batch with nothing added. */
export async function importLoad(
  store: Store,
  job: BatchRecord,
  load: Load,
  onProgress?: (done: number, total: number) => void,
): Promise<Batch> {
  const batch = await openBatch(store, job, load);
  if (batch.state !== 'running') {
    if (batch.unsettled) await settleBatch(store, batch);
    const { counts, sameAs } = await requireBatch(store, job);
    return { ...publicBatch(batch), counts, sameAs };
  }
  for (let start = 0; start < load.rows.length; start += ROWS_AT_ONCE) {
    await storePart(store, batch, load, start);
    onProgress?.(Math.min(start + ROWS_AT_ONCE, load.rows.length), load.rows.length);
  }
  const closed = await closeBatch(store, batch, await sumCounts(store, batch));
  if (closed.state !== 'complete')
    throw new ConflictError(`Batch ${batch.id} ended as ${closed.state} before all its rows were stored.`, [
      { code: 'batch-ended' },
    ]);
  return publicBatch(closed);
}

export async function loadFile(store: Store, collection: Collection, job: BatchRecord, file: InputFile): Promise<Load> {
  if (job.kind === 'outcomes') {
    const [{ readOutcomes }, { outcomesLoad }] = await Promise.all([
      import('../../intake/outcomes.js'),
      import('./outcomes-load.js'),
    ]);
    return outcomesLoad(store, collection, await readOutcomes(file, job.options), job);
  }
  const [{ readCorpusSheet }, { corpusLoad }] = await Promise.all([
    import('../../intake/corpus.js'),
    import('./corpus-load.js'),
  ]);
  const { language, unit } = collection;
  return corpusLoad(store, collection, await readCorpusSheet(file, { ...job.options, language, unit }), job);
}

export async function offerSheet(
  store: Store,
  collection: string,
  size: number,
): Promise<UploadTicket & { id: string }> {
  const id = randomUUID();
  return { id, ...(await sheetTicket(store, collection, id, size)) };
}

export async function requireSheet(store: Store, { collection, id, name }: BatchRecord): Promise<InputFile> {
  const bytes = await getSheet(store, collection, id);
  if (!bytes) throw new InputError({ code: 'sheet-gone' });
  return { name, bytes };
}

export async function startImport(backend: Backend, collection: string, request: BatchRequest): Promise<Batch> {
  await requireReplaceable(backend.store, collection, request);
  const job = await saveBatch(backend.store, newBatch(collection, request));
  if (!job) throw new ConflictError({ code: 'import-started' });
  await inBackground(backend, { task: 'import', collection, importId: job.id });
  return publicBatch(job);
}

/** Imports a sheet that the dashboard uploaded, then deletes it: each of its rows is now stored separately. */
export async function importSheet({ store, settings }: Backend, name: string, id: string): Promise<void> {
  const job = await getBatch(store, { collection: name, id });
  if (job && (job.state === 'running' || job.sameAs)) {
    try {
      await importLoad(
        store,
        job,
        await loadFile(store, requireCollection(settings, name), job, await requireSheet(store, job)),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await failBatch(store, job, error);
    }
  }
  await purgeSheet(store, name, id);
}

/** An import that joined the same sheet's unfinished batch runs for as long as that does. */
export async function readImport(store: Store, collection: string, id: string): Promise<Batch> {
  const job = await requireBatch(store, { collection, id });
  const twin = job.sameAs ? await getBatch(store, { collection, id: job.sameAs }) : undefined;
  return publicBatch(twin?.state === 'running' ? { ...job, state: 'running' } : job);
}
