// Chooses the cases to follow up: by rank and, in a pilot, some by lot.
import type { Random } from '../solvers/random.js';

export interface Candidate {
  id: string;
  probability: number;
}

export interface Choice {
  id: string;
  chosenBy: 'rank' | 'lot';
  /** The chance that each case had in this lot, whatever its score. */
  chance: number;
}

export interface ListRequest {
  /** The cases that are on no list and that nobody has followed up. */
  candidates: Candidate[];
  /** How many places are free. */
  capacity: number;
  /** The share of them to fill by lot. */
  pilotShare?: number;
  /** The cases that earlier lists of the pilot took by rank, and that no lot has drawn since. */
  rankedBefore?: string[];
}

export interface DailyList {
  /** In the order of their ids, which tells nothing. */
  choices: Choice[];
  /** Those of `rankedBefore` that the lot fell on. They take no place, and count in both groups. */
  alsoDrawn: string[];
  chance: number;
}

const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/**
 * The lot comes first, so a case's chance does not depend on its score, and the ranking fills the other places. What
 * earlier lists took by rank has the same chance: a lot among the leftovers would find too few false reports, and so
 * flatter the ranking.
 */
export function dailyList(request: ListRequest, random: Random): DailyList {
  const { capacity, pilotShare = 0, rankedBefore = [] } = request;
  const pool = request.candidates.toSorted(byId);
  const places = Math.max(0, Math.min(capacity, pool.length));
  const chance = places && (pilotShare * places) / pool.length;
  // Rounding at random keeps the share exact over the days, however short the list is.
  const lotSize = Math.floor(pilotShare * places + random());
  for (let at = 0; at < lotSize; at++) {
    const other = at + Math.floor(random() * (pool.length - at));
    [pool[at], pool[other]] = [pool[other], pool[at]];
  }
  const ranked = pool.slice(lotSize).sort((a, b) => b.probability - a.probability || byId(a, b));
  const choices = [...pool.slice(0, lotSize), ...ranked.slice(0, places - lotSize)].map(
    ({ id }, at): Choice => ({ id, chosenBy: at < lotSize ? 'lot' : 'rank', chance }),
  );
  return { choices: choices.sort(byId), alsoDrawn: rankedBefore.toSorted().filter(() => random() < chance), chance };
}
