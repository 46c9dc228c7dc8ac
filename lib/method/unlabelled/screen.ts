// The first step of learning from unlabelled reports: how many of them are false, and which ones may be.
import { isUnlabelled, knownFalseAgainstRest, type PreparedCorpus } from '../features/corpus.js';
import { indices } from '../features/sparse.js';
import type { TrainingSettings } from '../recipes/common/training.js';
import { type Choice, fitBest } from '../recipes/fit.js';
import { DEFAULT_RECIPE, type RecipeName } from '../recipes/index.js';
import { logit, pick, sigmoid, sum } from '../solvers/numbers.js';
import { estimateFalseShare, type FalseShare, knownShare, type ScoredRows } from './false-share.js';
import { binScores, fitMixture, type Mixture } from './mixture.js';

/** With this many texts labelled true, unlabelled ones would add nothing to the weights. */
export const AMPLE_TRUTHFUL = 500;

const MIN_TYPICAL = 20;

export function hasAmpleLabels(corpus: PreparedCorpus, rows: Int32Array): boolean {
  return rows.filter((row) => corpus.labels[row] === 0).length >= AMPLE_TRUTHFUL;
}

/**
 * Fits the known false texts against the other `rows`. If only labelled rows have groups, inner folds ignore them: a known
 * false text must be held out as an unknown one is, or it scores lower and the share of false reports seems greater.
 */
export function fitAgainstRest(
  recipes: readonly RecipeName[],
  corpus: PreparedCorpus,
  rows: Int32Array,
  settings: TrainingSettings,
): Choice {
  const ignoreGroups = settings.ignoreGroups || !corpus.groups.slice(corpus.labels.length).some(Boolean);
  return fitBest(recipes, knownFalseAgainstRest(corpus), rows, { ...settings, ignoreGroups });
}

/** For each of `rows`, a score that its own label had no part in: held out, if it is among the `fitted`. */
export function unseenScores(choice: Choice, fitted: Int32Array, rows: Int32Array): Float64Array {
  const scores = choice.fitted.predict(rows);
  const heldOut = choice.heldOut();
  for (let i = 0, next = 0; next < fitted.length; i++) if (rows[i] === fitted[next]) scores[i] = heldOut[next++];
  return scores;
}

export function scoredRows(corpus: PreparedCorpus, rows: Int32Array, scores: Float64Array): ScoredRows {
  const known = pick(corpus.labels, rows);
  const unchosen = known.map((label, i) => (corpus.origins[rows[i]].followedUp ? 0 : label));
  return {
    scores,
    known,
    typical: sum(unchosen) >= MIN_TYPICAL ? unchosen : known,
    incoming: Float64Array.from(rows, (row) => corpus.incoming[row] ?? 1),
    labelled: rows.filter((row) => !isUnlabelled(corpus, row)).length,
  };
}

export const mixtureOf = ({ scores, typical, incoming }: ScoredRows, share: number): Mixture =>
  fitMixture(binScores(scores, typical, incoming), share);

/** The chance that each row is false: 0 or 1 if it is labelled. The false reports not yet known are the unlabelled's. */
export function doubtsOf(rows: ScoredRows, { share, slope, intercept }: Mixture): Float64Array {
  const { scores, known, incoming, labelled } = rows;
  const hidden = ((share - knownShare(rows)) * sum(incoming)) / (scores.length - labelled);
  const prior = logit(Math.min(Math.max(hidden, 0), 0.99));
  return scores.map((score, row) => (row < labelled ? known[row] : sigmoid(slope * score + intercept + prior)));
}

export interface Screening {
  falseShare: FalseShare;
  /** The estimate or, where there is none, the least that the share can be, which flags the fewest true reports. */
  workingShare: number;
  doubts: Float64Array;
}

/** It uses `ngram` whatever the model's recipe: a sum of many small weights is near normal, as the mixture needs. */
export function screen(
  corpus: PreparedCorpus,
  { seed, ignoreGroups }: TrainingSettings,
  rows: Int32Array = indices(corpus.ids.length),
): Screening {
  const fitted = hasAmpleLabels(corpus, rows) ? rows.filter((row) => !isUnlabelled(corpus, row)) : rows;
  const choice = fitAgainstRest([DEFAULT_RECIPE], corpus, fitted, { seed, ignoreGroups });
  const scored = scoredRows(corpus, rows, unseenScores(choice, fitted, rows));
  const falseShare = estimateFalseShare(scored);
  const workingShare = falseShare.estimate ?? falseShare.interval[0];
  return { falseShare, workingShare, doubts: doubtsOf(scored, mixtureOf(scored, workingShare)) };
}
