import { InputError } from '../../errors.js';
import { isCaseNumber } from '../../records/cases.js';
import { requireRoom } from '../../records/history.js';
import { FIELD_NAMES, type FieldName } from '../../records/report-fields.js';
import type { Correction, Report } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { audit } from '../../store/data/audit.js';
import { saveEntry } from '../../store/data/entries.js';
import { rememberCase } from '../../store/data/trail.js';
import type { Backend } from '../../store/services/backend.js';
import { enqueue } from '../../store/services/queue.js';
import { now } from '../../time.js';
import { requireReport } from '../cases/find.js';
import type { RescoreRequest } from '../scoring/rescore.js';
import { publicReport } from './read.js';

/** Changes the details that are given, and keeps what they were. Null or an empty text takes one away. */
export async function correctDetails(
  backend: Backend,
  collection: Collection,
  id: string,
  details: Partial<Record<FieldName, string | null>>,
  by: string,
): Promise<Report> {
  const { store } = backend;
  if (details.caseNumber && !isCaseNumber(details.caseNumber)) {
    throw new InputError({ code: 'not-a-case-number' });
  }
  for (;;) {
    const report = await requireReport(store, { collection: collection.name, id });
    const corrections = FIELD_NAMES.filter((field) => details[field] !== undefined)
      .map((field): Correction => ({ field, from: report[field] ?? null, to: details[field] || null, by, at: now() }))
      .filter(({ from, to }) => from !== to);
    if (corrections.length === 0) return publicReport(collection, report);
    requireRoom(report);
    const fields = corrections.map(({ field }) => field);
    await audit(store, collection.name, { by, action: 'correct', subject: id, detail: fields.join(', ') });
    if (fields.includes('caseNumber') || fields.includes('station')) await rememberCase(store, report);
    const saved = await saveEntry(store, {
      ...report,
      ...Object.fromEntries(corrections.map(({ field, to }) => [field, to ?? undefined])),
      followsErased: fields.includes('caseNumber') ? undefined : report.followsErased,
      corrections: [...(report.corrections ?? []), ...corrections],
    });
    if (!saved) continue;
    // The offence decides whether the report is scored at all.
    const rescore: RescoreRequest = { collection: collection.name, scope: 'pending', id };
    if (fields.includes('offence') && collection.offences) await enqueue(backend, { rescore });
    return publicReport(collection, saved);
  }
}
