import { InputError } from '../../errors.js';
import { readCorpus } from '../../intake/corpus.js';
import { requireCollection } from '../../records/settings.js';
import { getSheet, purgeSheet } from '../../store/data/imports.js';
import type { Backend } from '../../store/services/backend.js';
import { recordOutcomes } from './bulk-outcomes.js';
import { storeExamples } from './examples.js';
import { failImport, readImport, runImport } from './import-jobs.js';

/** Imports a sheet that the dashboard uploaded, then deletes it: each of its rows is now stored separately. */
export async function importSheet({ store, settings }: Backend, name: string, importId: string): Promise<void> {
  const collection = requireCollection(settings, name);
  const job = await readImport(store, name, importId);
  if (job.state === 'running') {
    await runImport(store, name, job, async () => {
      const bytes = await getSheet(store, name, importId);
      if (!bytes) throw new InputError('The sheet was not uploaded.');
      const file = { name: job.name, bytes };
      if (job.kind === 'outcomes') return recordOutcomes(store, name, file, job);
      return storeExamples(store, collection, await readCorpus(file, job.options), job);
    }).catch((error) => {
      if (error instanceof InputError) return failImport(store, name, job, error);
      throw error;
    });
  }
  await purgeSheet(store, name, importId);
}
