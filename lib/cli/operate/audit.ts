import { auditQuery } from '../../api/contract/schemas.js';
import { InputError } from '../../errors.js';
import { requireListable } from '../../records/settings.js';
import type { AuditEntry } from '../../store/data/audit.js';
import { withinDays } from '../../time.js';
import { requireWritable, writeWhole } from '../../use-cases/research/output-file.js';
import { auditAsCsv, everyAuditEntry } from '../../use-cases/review/audit-trail.js';
import { note, print } from '../terminal/output.js';
import { connectToCollection, type TargetOptions } from './connect.js';
import { parseFlags } from './reports.js';

const auditLine = ({ at, by, action, subject, utterance, detail }: AuditEntry): string =>
  [at, action.padEnd(8), by, subject, utterance !== undefined && `utterance ${utterance}`, detail]
    .filter(Boolean)
    .join('  ');

export async function list(
  reference: string | undefined,
  options: TargetOptions & { person?: string; out?: string; caseNumber?: string },
): Promise<void> {
  const { out, person, caseNumber = reference } = options;
  const asked = parseFlags(auditQuery, { ...options, caseNumber, by: person });
  if (out && !/\.csv$/i.test(out)) throw new InputError(`--out must end in .csv, not ${out}.`);
  if (out) await requireWritable([out]);
  const { backend, collection } = await connectToCollection(options, requireListable);
  const query = withinDays(collection.timeZone, asked);
  if (out) {
    await writeWhole(out, Buffer.from(await auditAsCsv(backend.store, collection.name, query)));
    return print(options, { out }, () => `Wrote ${out}.`);
  }
  let count = 0;
  for await (const entry of everyAuditEntry(backend.store, collection.name, query)) {
    print(options, entry, auditLine);
    count++;
  }
  if (count === 0) note('No entries.');
}
