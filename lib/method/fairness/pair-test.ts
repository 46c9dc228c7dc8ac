// How far a model's scores move within pairs of texts, and whether one model's move clearly more than another's.
import type { Statement } from '../features/types.js';
import { mean, sum } from '../solvers/numbers.js';
import type { PairSet } from './pairs.js';
import { PAIR_KINDS, type PairKind, type Wording } from './wordings/wordings.js';

export type Rate = (statement: Statement) => { probability: number | null; priority: string };

export interface ScoredSet extends Wording {
  /** For each pair, the second side's probability less the first's. */
  changes: number[];
  /** For each pair, whether its sides differ in priority. An abstention on one side counts. */
  reranked: boolean[];
}

/** Means are over wordings, so that each weighs the same however many texts it was put in. */
export interface Movement {
  pairs: number;
  /** In probability, without its sign. */
  meanChange: number;
  /** With its sign: above 0, saying such a thing raises the score. */
  meanRise: number;
  largestChange: number;
  /** The share of pairs whose sides differ in priority. */
  priorityChanges: number;
}

export interface KindResult extends Movement {
  kind: PairKind;
  wordings: number;
  /** How many of the wordings moved a score at all. */
  moved: number;
}

/** It quotes the test's own wordings, and nothing of the texts that they were put in. */
export interface PairTest extends Movement {
  kinds: KindResult[];
  /** The wordings that moved a score, the worst first. */
  misses: (Wording & Movement)[];
  /** The kinds with a wording that changes the priority of a third or more of the texts that it is put in. */
  biased: PairKind[];
}

export function scorePairs(sets: PairSet[], rate: Rate): ScoredSet[] {
  const known = new Map<Statement, ReturnType<Rate>>();
  const rated = (statement: Statement): ReturnType<Rate> => {
    if (!known.has(statement)) known.set(statement, rate(statement));
    return known.get(statement) as ReturnType<Rate>;
  };
  return sets.map(({ pairs, ...wording }) => {
    const scores = pairs.map((pair) => pair.map(rated));
    return {
      ...wording,
      changes: scores.map(([a, b]) =>
        a.probability === null || b.probability === null ? 0 : b.probability - a.probability,
      ),
      reranked: scores.map(([a, b]) => a.priority !== b.priority),
    };
  });
}

function movementOf(sets: ScoredSet[]): Movement {
  const average = (values: (set: ScoredSet) => number[]): number => mean(sets.map((set) => mean(values(set))));
  return {
    pairs: sum(sets.map(({ changes }) => changes.length)),
    meanChange: average(({ changes }) => changes.map(Math.abs)),
    meanRise: average(({ changes }) => changes),
    largestChange: Math.max(...sets.flatMap(({ changes }) => changes.map(Math.abs))),
    priorityChanges: average(({ reranked }) => reranked.map(Number)),
  };
}

const hasMoved = ({ changes, reranked }: ScoredSet): boolean => changes.some(Boolean) || reranked.includes(true);

/** About half of all texts may be `high` already, or too far below `medium` for any one sentence to lift them. */
const BIASED_SHARE = 1 / 3;

export function summarisePairs(sets: ScoredSet[]): PairTest {
  const misses = sets
    .filter(hasMoved)
    .map((set) => ({ kind: set.kind, wording: set.wording, ...movementOf([set]) }))
    .sort((a, b) => b.priorityChanges - a.priorityChanges || b.meanChange - a.meanChange);
  const kinds = PAIR_KINDS.flatMap((kind) => {
    const own = sets.filter((set) => set.kind === kind);
    return own.length > 0
      ? [{ kind, wordings: own.length, moved: own.filter(hasMoved).length, ...movementOf(own) }]
      : [];
  });
  const isBiased = (kind: PairKind): boolean =>
    misses.some(
      (miss) => miss.kind === kind && miss.priorityChanges >= BIASED_SHARE && miss.priorityChanges * miss.pairs >= 2,
    );
  return { ...movementOf(sets), kinds, misses, biased: PAIR_KINDS.filter(isBiased) };
}

/** The chance, over all wordings together, of calling a model worse that is not. */
const FALSE_ALARMS = 0.01;

/** The chance of at least so many heads from a fair coin. */
function signTest(heads: number, tosses: number): number {
  let [ways, total] = [1, 0];
  for (let count = tosses; count >= heads; count--) {
    total += ways;
    ways *= count / (tosses - count + 1);
  }
  return total / 2 ** tosses;
}

export interface WorseWording extends Wording {
  /** The share of its pairs whose priority changes under each model. */
  candidate: number;
  live: number;
}

export interface PairComparison {
  /** Whether there was a live model, and texts to make pairs from. */
  compared: boolean;
  worse?: WorseWording;
}

/**
 * The biased wording, if any, that changes clearly more priorities under the candidate than under the live model, by McNemar's
 * exact test with Bonferroni's correction. Priorities are compared, since a sharper model moves every probability more.
 */
export function clearlyWorseWording(candidate: ScoredSet[], live: ScoredSet[]): WorseWording | undefined {
  const tests = candidate.flatMap(({ kind, wording, reranked }, at) => {
    const other = live[at].reranked;
    const differing = reranked.filter((each, pair) => each !== other[pair]);
    if (!hasMoved(candidate[at]) && !hasMoved(live[at])) return [];
    const worse = { kind, wording, candidate: mean(reranked.map(Number)), live: mean(other.map(Number)) };
    return [{ worse, pValue: signTest(differing.filter(Boolean).length, differing.length) }];
  });
  const [clearest] = tests.filter(({ worse }) => worse.candidate >= BIASED_SHARE).sort((a, b) => a.pValue - b.pValue);
  return clearest && clearest.pValue * tests.length < FALSE_ALARMS ? clearest.worse : undefined;
}
