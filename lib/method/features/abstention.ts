import { assertsSomething } from '../text/assertion.js';
import { isOtherLanguage } from '../text/language-check.js';
import type { LanguagePack } from '../text/pack.js';
import type { Passage } from './passage.js';
import type { Unit } from './types.js';

const MIN_DOCUMENT_WORDS = 20;

export type Unjudgeable = 'empty' | 'no-statement' | 'too-short' | 'other-language' | 'no-assertion';

/** Why no model could judge a passage, whatever it learned from. */
export function whyUnjudgeable({ words, reading }: Passage, pack: LanguagePack, unit: Unit): Unjudgeable | undefined {
  if (reading.spans.length === 0) return 'no-statement';
  const length = words.filter((word) => !word.punctuation).length;
  if (length === 0 && reading.personal.length === 0) return 'empty';
  if (unit === 'document' && length < MIN_DOCUMENT_WORDS) return 'too-short';
  if (isOtherLanguage(reading, pack)) return 'other-language';
  return unit === 'utterance' && !assertsSomething(reading, pack) ? 'no-assertion' : undefined;
}

/**
 * Whether most of a text's words are new to a model. A small corpus leaves many ordinary words unknown, so "most"
 * is counted from the share that is usual in held-out training texts.
 */
export const isMostlyUnknown = (unknownShare: number, usualShare: number): boolean =>
  unknownShare > (1 + usualShare) / 2;

/** A model that would abstain on more of its own training texts than this is of no use, and is refused. */
export const MAX_ABSTENTION_SHARE = 0.5;
