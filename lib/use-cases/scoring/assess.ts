// From a stored text to its result. No I/O.

import type { Rejection } from '../../intake/files/types.js';
import { splitHearing } from '../../intake/hearings/transcript.js';
import type { Score } from '../../method/model/score-types.js';
import type { Result, UtteranceResult } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { comparable } from '../../store/data/entry-keys.js';
import type { StoredText } from '../../store/data/texts.js';
import type { LoadedModel } from './live-model.js';

export interface Assessment {
  result: Result;
  /** Empty if no model read the text. */
  scores: Score[];
  utterances: UtteranceResult[];
}

export const NOT_A_TRANSCRIPT: Rejection = {
  reason: 'not-a-transcript',
  message:
    'No answer by the person heard was found. Start each turn with its speaker, such as "TESTE:" or "A:", ' +
    'or name the speakers in the collection\'s "speakers" setting.',
};

/** The text as the collection stores it; undefined if it should be a hearing and is not. */
export function toStoredText(collection: Collection, text: string): StoredText | undefined {
  if (collection.unit === 'document') return { text };
  const hearing = splitHearing(text, collection.speakers);
  return hearing && { text, hearing };
}

export function unscored(status: Result['status'], why: { reason?: string; message?: string } = {}): Assessment {
  const numbers = { probability: null, modelProbability: null, baseRate: null };
  return {
    result: { status, ...why, ...numbers, priority: 'unrated', modelVersion: null },
    scores: [],
    utterances: [],
  };
}

function isOutOfScope({ offences }: Collection, offence: string | undefined): boolean {
  return !!offence && !!offences && !offences.some((accepted) => comparable(accepted) === comparable(offence));
}

export function assess(
  collection: Collection,
  live: LoadedModel | undefined,
  { text, hearing }: StoredText,
  offence?: string,
): Assessment {
  if (isOutOfScope(collection, offence)) return unscored('abstained', { reason: 'out-of-scope' });
  if (!live) return unscored('awaiting-model');
  if (!hearing) {
    const score = live.scorer.score({ text }, collection);
    return { result: toResult(score), scores: [score], utterances: [] };
  }
  const { scores, farFromTraining } = live.scorer.scoreHearing(hearing.utterances, collection);
  const highest = scores.reduce((best, score) => ((score.probability ?? -1) > (best.probability ?? -1) ? score : best));
  return {
    result: { ...toResult(highest), farFromTraining },
    scores,
    utterances: scores.map((score, at) => ({ ...toResult(score), utterance: hearing.utterances[at].utterance })),
  };
}

function toResult(score: Score): Result {
  const { status, reason, baseRate, priority, modelVersion, notice, unknownShare } = score;
  const probabilities = {
    probability: storable(score.probability),
    modelProbability: storable(score.modelProbability),
  };
  return { status, reason, ...probabilities, baseRate, priority, modelVersion, notice, unknownShare };
}

/** DynamoDB refuses a number below 1e-130. */
function storable(probability: number | null): number | null {
  return probability !== null && probability < 1e-100 ? 0 : probability;
}

/** Whether a low score is drawn for review. The id is a hash, so the lot is random, yet the same on every retry. */
export function isSampled({ sampleRate }: Collection, id: string, { priority }: Result): boolean {
  return priority === 'low' && Number.parseInt(id.slice(-8), 16) / 2 ** 32 < sampleRate;
}
