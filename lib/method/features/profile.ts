import { forEachTerm } from './channels.js';
import { MAX_NGRAM_LENGTH, type NgramChannel } from './frequent-ngrams.js';
import type { Passage } from './passage.js';

/** The median profile of a model's training hearings, and the distance from it beyond which a hearing is an outlier. */
export interface TypicalProfile {
  terms: { channel: NgramChannel; term: string }[];
  centre: number[];
  threshold: number;
}

export const distanceBetween = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
  Math.hypot(...Array.from(a, (value, i) => value - b[i]));

/** Whether the mean counts of a hearing's utterances lie beyond the threshold. */
export function isFarFrom({ terms, centre, threshold }: TypicalProfile, utterances: Passage[]): boolean {
  const totals = new Map(terms.map(({ channel, term }) => [`${channel} ${term}`, 0]));
  for (const channel of ['lemma', 'tag'] as const) {
    for (const passage of utterances) {
      forEachTerm(passage, channel, MAX_NGRAM_LENGTH, (term) => {
        const total = totals.get(`${channel} ${term}`);
        if (total !== undefined) totals.set(`${channel} ${term}`, total + 1);
      });
    }
  }
  const profile = [...totals.values()].map((total) => total / utterances.length);
  return distanceBetween(profile, centre) > threshold;
}
