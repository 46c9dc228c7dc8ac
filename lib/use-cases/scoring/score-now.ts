import { InputError } from '../../errors.js';
import type { Result } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { audit } from '../../store/data/audit.js';
import type { Backend } from '../../store/services/backend.js';
import { assess, NOT_A_TRANSCRIPT, toStoredText } from './assess.js';
import { type Explained, explain } from './explain.js';
import { liveModel } from './live-model.js';

/** Scores a text and stores nothing of it. */
export async function scoreNow(
  backend: Backend,
  collection: Collection,
  { text, offence }: { text: string; offence?: string },
  by: string,
): Promise<Result & Explained> {
  const stored = toStoredText(collection, text);
  if (!stored) throw new InputError(NOT_A_TRANSCRIPT.message);
  const { result, scores } = assess(collection, await liveModel(backend, collection.name), stored, offence);
  await audit(backend.store, collection.name, { by, action: 'score', subject: result.modelVersion ?? undefined });
  return { ...result, ...explain(stored, scores) };
}
