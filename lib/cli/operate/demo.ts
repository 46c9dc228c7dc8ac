import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, VeripolError } from '../../errors.js';
import { readCorpusSheetAt } from '../../intake/corpus-path.js';
import { readInputFile } from '../../intake/files/read-file.js';
import { packagePath } from '../../package-path.js';
import { percent } from '../../percent.js';
import type { Collection } from '../../records/settings.js';
import { getLive } from '../../store/data/models.js';
import { fileNameOfKey } from '../../store/data/prefixes.js';
import { putUpload } from '../../store/data/uploads.js';
import type { Backend } from '../../store/services/backend.js';
import { corpusLoad } from '../../use-cases/batches/corpus-load.js';
import { importLoad } from '../../use-cases/batches/import.js';
import { newBatch } from '../../use-cases/batches/lifecycle.js';
import { awaitResults } from '../../use-cases/review/await-results.js';
import { readQueue, readReport } from '../../use-cases/review/read.js';
import { awaitRun, startRun } from '../../use-cases/training/runs.js';
import { twoPlaces } from '../terminal/output.js';
import { reasonLines } from '../terminal/reasons.js';

const BY = 'demo';
const SHOWN = 10;

/** Trains and uploads through the stack itself, the first time that a data folder is used. */
export async function runDemo(backend: Backend, data: string, say: (text: string) => void): Promise<void> {
  const { store, settings } = backend;
  const collection = settings.collections.find(({ language, unit }) => language === 'es' && unit === 'document');
  if (!collection) throw new InputError('The demo needs a collection of Spanish documents.');
  say('Demo: the corpus and the reports are fictional, and this model is not for real cases.\n');
  if (!(await getLive(store, collection.name))) await train(backend, collection, say);
  const ranked = (): ReturnType<typeof readQueue> => readQueue(backend, collection, {}, { limit: SHOWN });
  if ((await ranked()).items.length === 0) await uploadExamples(backend, collection);

  say('Reports uploaded through S3, ranked for a second look:\n');
  for (const { id } of (await ranked()).items) {
    const report = await readReport(store, collection, id, BY);
    const { probability, priority, status, reason, baseRate } = report;
    const result =
      probability === null
        ? `${status}: ${reason ?? 'hidden by the pilot'}`
        : `${twoPlaces(probability)} if ${percent(baseRate ?? 0)} of reports are false, ${priority} priority`;
    say(
      [
        `  ${fileNameOfKey(report.key).padEnd(38)} ${result}`,
        ...reasonLines(report, report.text ?? '', 1).map((line) => `      ${line}`),
      ].join('\n'),
    );
  }
  say('\nA score is a reason to look again, never a verdict. To score your own file, in another terminal:');
  say(`  npx veripol upload FILE --collection ${collection.name} --data ${data} --wait\n`);
}

async function train(backend: Backend, collection: Collection, say: (text: string) => void): Promise<void> {
  const sheet = await readCorpusSheetAt(packagePath('examples', 'robos.csv'));
  say(`Training on ${sheet.rows.length} fictional statements, with leave-one-out folds…`);
  const job = newBatch(collection.name, {
    kind: 'corpus',
    name: 'robos.csv (fictional, not for real cases)',
    by: BY,
    options: {},
  });
  await importLoad(backend.store, job, await corpusLoad(backend.store, collection, sheet, job));
  const { id } = await startRun(backend, collection.name, BY);
  const run = await awaitRun(backend.store, { collection: collection.name, runId: id });
  if (run.outcome !== 'published')
    throw new VeripolError(`The demo's training ended as ${run.outcome}. ${run.message}`);
}

async function uploadExamples({ store }: Backend, collection: Collection): Promise<void> {
  const folder = packagePath('examples', 'reports');
  const sending = { by: BY, batch: randomUUID() };
  const uploads = await Promise.all(
    (await readdir(folder)).map(async (name) => {
      const { bytes } = await readInputFile(join(folder, name));
      return putUpload(store, collection.name, { name, bytes }, sending);
    }),
  );
  await awaitResults(store, collection, uploads);
}
