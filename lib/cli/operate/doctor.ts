import { VeripolError } from '../../errors.js';
import { LANGUAGE_DATA } from '../../method/languages/register.js';
import type { Collection } from '../../records/settings.js';
import { getText } from '../../store/data/texts.js';
import { deleteUpload, getUpload, putUpload } from '../../store/data/uploads.js';
import type { Backend } from '../../store/services/backend.js';
import { queueDepth } from '../../store/services/queue.js';
import { requireReport } from '../../use-cases/cases/find.js';
import { removeReports } from '../../use-cases/erasure/remove-reports.js';
import { awaitResults } from '../../use-cases/review/await-results.js';
import { readReport } from '../../use-cases/review/read.js';
import { print } from '../terminal/output.js';
import { connectToCollection, type TargetOptions } from './connect.js';

interface Check {
  check: string;
  ok: boolean;
  detail: string;
}

export async function doctor(options: TargetOptions): Promise<void> {
  const { backend, collection, by } = await connectToCollection(options);
  const checks = await sendTestReport(backend, collection, by);
  const { deadLetters } = await queueDepth(backend);
  checks.push({ check: 'dead letters', ok: deadLetters === 0, detail: `${deadLetters} in the dead-letter queue` });
  const ok = checks.every((each) => each.ok);
  print(options, { ok, checks }, () =>
    checks.map((each) => `${each.ok ? 'ok    ' : 'FAILED'} ${each.check}: ${each.detail}`).join('\n'),
  );
  if (!ok) throw new VeripolError('A check failed.');
}

async function sendTestReport({ store }: Backend, collection: Collection, by: string): Promise<Check[]> {
  const statement = LANGUAGE_DATA[collection.language].testText;
  const [asker = 'Q', heard = 'A'] = [collection.speakers?.others?.[0], collection.speakers?.heard?.[0]];
  const text = collection.unit === 'utterance' ? `${asker}: ?\n${heard}: ${statement}` : statement;
  const started = Date.now();
  const upload = await putUpload(store, collection.name, { name: 'doctor.txt', bytes: Buffer.from(text) });
  const [
    {
      reports: [report],
    },
  ] = await awaitResults(store, collection, [upload]).catch(async (error) => {
    await deleteUpload(store, upload);
    throw error;
  });
  const scoring = `${report.status}${report.reason ? ` (${report.reason})` : ''} after ${Date.now() - started} ms`;
  const id = { collection: collection.name, id: report.id };
  const read = await readReport(store, collection, report.id, by);
  await removeReports(store, collection, [await requireReport(store, id)], by);
  const isGone = !(await getText(store, id)) && !(await getUpload(store, upload, 0));
  return [
    { check: 'upload, queue, scorer and table', ok: report.status !== 'rejected', detail: scoring },
    { check: 'stored text', ok: read.text === text, detail: 'read back and compared' },
    { check: 'erasure', ok: isGone, detail: 'looked for the upload and the text afterwards' },
  ];
}
