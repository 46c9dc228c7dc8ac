import { InputError } from '../../errors.js';
import type { Explained } from '../../records/explained.js';
import type { Result } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { audit } from '../../store/data/audit.js';
import type { Backend } from '../../store/services/backend.js';
import { assessReport } from './assess.js';
import { explain } from './explain.js';
import { liveModel } from './live-model.js';

/** Scores a text and stores nothing of it. */
export async function scoreNow(
  backend: Backend,
  collection: Collection,
  { text, offence }: { text: string; offence?: string },
  by: string,
): Promise<Result & Explained> {
  const live = await liveModel(backend, collection.name);
  const { stored, result, scores } = assessReport(collection, live?.scorer, { text, offence });
  if (!stored) throw new InputError(result.message ?? '');
  await audit(backend.store, collection.name, { by, action: 'score', subject: result.modelVersion ?? undefined });
  return { ...result, ...explain(stored, scores) };
}
