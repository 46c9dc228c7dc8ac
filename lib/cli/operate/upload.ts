import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import pMap from 'p-map';
import { InputError } from '../../errors.js';
import { isIgnoredFile } from '../../intake/files/format.js';
import { LIMITS } from '../../intake/files/limits.js';
import { readInputFile } from '../../intake/files/read-file.js';
import { reportPaths } from '../../intake/report-paths.js';
import { daysOf } from '../../intake/tables/dates.js';
import { checkAttributes } from '../../records/groups.js';
import { type CaseDetails, FIELD_NAMES, hyphenated, REPORT_FIELDS } from '../../records/report-fields.js';
import { putUpload } from '../../store/data/uploads.js';
import { newBatch, requireReplaceable } from '../../use-cases/batches/lifecycle.js';
import { previewFile } from '../../use-cases/batches/preview.js';
import { awaitResults } from '../../use-cases/review/await-results.js';
import { note, print } from '../terminal/output.js';
import type { SheetFlags } from './batches.js';
import { connectToCollection } from './connect.js';
import { reportLine } from './describe.js';
import { describePreview } from './describe-batches.js';

export async function upload(
  paths: string[],
  options: SheetFlags & CaseDetails & { wait?: boolean; attribute?: Record<string, string> },
): Promise<void> {
  checkDates(options);
  const found = await reportPaths(paths);
  await Promise.all(found.map(checkFile));
  const files = found.filter((path) => !isIgnoredFile(basename(path)));
  if (files.length === 0) throw new InputError(`There is no report in ${paths.join(', ')}.`);
  const { column: columns, replaces } = options;
  if ((replaces || options.dryRun) && files.length > 1)
    throw new InputError('--dry-run and --replaces take one sheet.');
  const { backend, collection, by } = await connectToCollection(options);
  const { attribute: attributes } = options;
  checkAttributes(attributes, collection.attributes);
  const job = newBatch(collection.name, {
    kind: 'reports',
    name: basename(files[0]),
    options: { columns },
    by,
    replaces,
  });
  if (options.dryRun) {
    const preview = await previewFile(
      backend.store,
      collection,
      job,
      await readInputFile(files[0], LIMITS.fileBytes),
      options,
    );
    print(options, { dryRun: true, ...preview }, () => describePreview(preview, job));
    if (preview.problem) throw new InputError(`${files[0]} would be rejected.`);
    return;
  }
  await requireReplaceable(backend.store, collection.name, job);
  const sending = { ...options, by, columns, attributes, batch: randomUUID() };
  const send = async (path: string): ReturnType<typeof putUpload> => {
    const { bytes } = await readInputFile(path, LIMITS.fileBytes);
    return putUpload(backend.store, collection.name, { name: basename(path), bytes }, sending);
  };
  const uploads = await pMap(files, send, { concurrency: 8 });
  if (!options.wait) {
    for (const [at, { key }] of uploads.entries()) print(options, { source: files[at], key }, () => `Uploaded ${key}`);
    return;
  }
  for (const [at, { rows, reports }] of (await awaitResults(backend.store, collection, uploads)).entries()) {
    for (const report of reports) print(options, { source: files[at], ...report }, reportLine);
    const known = reports.filter(({ key }) => key !== uploads[at].key).length;
    if (known > 0) note(`${files[at]}: ${known} of ${rows} rows had come before, and were not added again.`);
    if (reports.length < rows)
      note(`${files[at]}: ${rows - reports.length} of ${rows} rows were erased before, and stay so.`);
  }
}

/** Every file is checked before any is sent, so that a mistake does not leave half an upload. */
async function checkFile(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  // Reading the file throws the usual message for one that is missing or too large.
  if (!found || found.size > LIMITS.fileBytes) await readInputFile(path, LIMITS.fileBytes);
}

function checkDates(details: CaseDetails): void {
  for (const name of FIELD_NAMES) {
    const value = details[name];
    if (REPORT_FIELDS[name].kind !== 'date' || !value || daysOf([value])[0]) continue;
    throw new InputError(`--${hyphenated(name)}: expected a date such as 2027-01-31, found "${value}".`);
  }
}
