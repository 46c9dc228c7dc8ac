import type { Backend } from '../aws/backend.js';
import type { Collection } from '../config/settings.js';
import { InputError } from '../errors.js';
import { audit } from '../store/audit.js';
import type { Result } from '../store/records.js';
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
