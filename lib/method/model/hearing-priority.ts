// A hearing's priority. Its highest utterance would not do: the more a person says, the higher that is.
import { FLAGGED_TRUTHFUL } from '../unlabelled/cutoffs.js';
import type { Priority } from './score-types.js';

/** The correlation between one person's true utterances. Some people just sound less sure, however long they speak. */
const LIKENESS = 0.05;

/** The beta-binomial chance that a truthful person has more utterances flagged, plus half that of as many. */
function chanceOfMore(flagged: number, rated: number): number {
  const [a, b] = [FLAGGED_TRUTHFUL.medium, 1 - FLAGGED_TRUTHFUL.medium].map((share) => share * (1 / LIKENESS - 1));
  let logChance = 0;
  for (let i = 0; i < rated; i++) logChance += Math.log((b + i) / (a + b + i));
  let fewer = 0;
  for (let k = 0; k < flagged; k++) {
    fewer += Math.exp(logChance);
    logChance += Math.log(((rated - k) * (a + k)) / ((k + 1) * (b + rated - k - 1)));
  }
  return 1 - fewer - Math.exp(logChance) / 2;
}

/** By how many of the rated utterances are `medium` or `high`, against how many a truthful person would have. */
export function hearingPriority(utterances: Priority[]): Priority {
  const rated = utterances.filter((priority) => priority !== 'unrated');
  if (rated.length <= 1) return rated[0] ?? 'unrated';
  const chance = chanceOfMore(rated.filter((priority) => priority !== 'low').length, rated.length);
  return (['high', 'medium'] as const).find((level) => chance <= FLAGGED_TRUTHFUL[level]) ?? 'low';
}
