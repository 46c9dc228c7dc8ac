// An import, from the command line (at once) or from the dashboard (uploaded first, then read in the background).
import { randomUUID } from 'node:crypto';
import { ConflictError, type InputError, NotFoundError } from '../../errors.js';
import type { Import, ImportCounts } from '../../records/models.js';
import type { UploadTicket } from '../../store/clients/bucket.js';
import { audit } from '../../store/data/audit.js';
import { getImport, putImport, sheetTicket } from '../../store/data/imports.js';
import type { Store } from '../../store/data/store.js';
import type { Backend } from '../../store/services/backend.js';
import { inBackground } from '../../store/services/functions.js';
import { now } from '../../time.js';

export type ImportRequest = Pick<Import, 'kind' | 'name' | 'options' | 'by'> & { id?: string };

/** A function is stopped after 15 minutes, and Lambda tries it three times. */
const GIVE_UP_MS = 3_600_000;
const MESSAGE_CHARACTERS = 4000;

export function newImport({ id = randomUUID(), ...request }: ImportRequest): Import {
  return { id, ...request, at: now(), state: 'running' };
}

/** Runs the import, then commits it with a single write. */
export async function runImport(
  store: Store,
  collection: string,
  job: Import,
  work: () => Promise<ImportCounts>,
): Promise<Import> {
  const counts = await work();
  const detail = `${job.kind}: ${counts.added} added, ${counts.changed} changed`;
  await audit(store, collection, { by: job.by, action: 'import', subject: job.id, detail });
  const done: Import = { ...job, state: 'complete', counts };
  await putImport(store, collection, done);
  return done;
}

export function failImport(store: Store, collection: string, job: Import, error: InputError): Promise<void> {
  return putImport(store, collection, { ...job, state: 'failed', message: error.message.slice(0, MESSAGE_CHARACTERS) });
}

export async function offerSheet(
  store: Store,
  collection: string,
  size: number,
): Promise<UploadTicket & { id: string }> {
  const id = randomUUID();
  return { id, ...(await sheetTicket(store, collection, id, size)) };
}

export async function startImport(backend: Backend, collection: string, request: ImportRequest): Promise<Import> {
  const job = newImport(request);
  if (await getImport(backend.store, collection, job.id)) throw new ConflictError('That import was already started.');
  await putImport(backend.store, collection, job);
  await inBackground(backend, { task: 'import', collection, importId: job.id });
  return job;
}

export async function readImport(store: Store, collection: string, id: string): Promise<Import> {
  const job = await getImport(store, collection, id);
  if (!job) throw new NotFoundError(`There is no import ${id}.`);
  if (job.state !== 'running' || Date.now() - Date.parse(job.at) < GIVE_UP_MS) return job;
  return { ...job, state: 'failed', message: 'The import did not finish. Send the sheet again.' };
}
