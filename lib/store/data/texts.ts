import type { Hearing } from '../../intake/files/types.js';
import type { Statement } from '../../method/features/types.js';
import type { Score } from '../../method/model/score-types.js';
import type { EntryId } from './entry-keys.js';
import { PREFIX } from './prefixes.js';
import type { Store } from './store.js';

export interface StoredText extends Statement {
  /** A hearing as it was first split, so that labels keep pointing at the same utterances. */
  hearing?: Hearing;
  group?: string;
  metadata?: Record<string, string>;
}

/** One score for a document; for a hearing, one for each utterance, in order. */
export interface Explanation {
  scores: Score[];
}

const folder = ({ collection, id }: EntryId): string => `${PREFIX.reports}${collection}/${id}/`;
const explanationKey = (id: EntryId, version: string): string => `${folder(id)}explanation-${version}.json`;

export function getText({ bucket }: Store, id: EntryId): Promise<StoredText | undefined> {
  return bucket.getJson<StoredText>(`${folder(id)}text.json`);
}

export function putText({ bucket }: Store, id: EntryId, text: StoredText): Promise<void> {
  return bucket.putJson(`${folder(id)}text.json`, text);
}

export function getExplanation({ bucket }: Store, id: EntryId, version: string): Promise<Explanation | undefined> {
  return bucket.getJson<Explanation>(explanationKey(id, version));
}

export function putExplanation({ bucket }: Store, id: EntryId, version: string, value: Explanation): Promise<void> {
  return bucket.putJson(explanationKey(id, version), value);
}

export function purgeTexts({ bucket }: Store, id: EntryId): Promise<void> {
  return bucket.purge(folder(id));
}
