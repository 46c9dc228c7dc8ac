import { isMostlyUnknown } from '../features/abstention.js';
import { isUnlabelled, type PreparedCorpus } from '../features/corpus.js';
import { knownWords } from '../features/known-words.js';
import { indices } from '../features/sparse.js';
import { groupKeys, rankKeys } from '../recipes/common/partition.js';
import type { RecipeName } from '../recipes/index.js';
import { logit, pick, priorLogOdds } from '../solvers/numbers.js';
import type { Cutoffs } from '../unlabelled/cutoffs.js';
import { fitRows } from '../unlabelled/fit.js';
import { planFolds } from './folds.js';
import type { EvaluationOptions } from './options.js';

export interface FoldResult {
  fold: number;
  /** The recipe that the fold's training rows chose. */
  recipe: RecipeName;
  /** The log-odds of the base rate that the fold's model assumes. */
  priorLogOdds: number;
  /** The held-out rows, by their place in the prepared corpus. */
  rows: number[];
  logOdds: number[];
  /** Where unlabelled rows took part, the fold's own; for a stored model, the model's. */
  cutoffs?: Cutoffs;
  /** How many of the rows scoring would abstain on. */
  abstained: number;
}

/** A smaller share is always part of a larger one. Unlabelled rows all stay. */
function someTextsOf(
  corpus: PreparedCorpus,
  rows: Int32Array,
  { trainingShare = 1, seed }: EvaluationOptions,
): Int32Array {
  if (trainingShare === 1) return rows;
  const ranks = rankKeys(groupKeys(corpus, true), seed + 1);
  const labelled = rows
    .filter((row) => !isUnlabelled(corpus, row))
    .map((row) => ranks[row])
    .sort();
  const last = labelled[Math.ceil(trainingShare * labelled.length) - 1];
  return rows.filter((row) => isUnlabelled(corpus, row) || ranks[row] <= last);
}

function runFold(corpus: PreparedCorpus, options: EvaluationOptions, fold: number): FoldResult {
  const { assignment, trainingRows } = planFolds(corpus, options);
  const { recipes, seed, learner, ignoreGroups, protocol } = options;
  const rows = someTextsOf(corpus, trainingRows(fold), options);
  const heldOut = indices(assignment.length).filter((row) => assignment[row] === fold);
  const leakedLabels = protocol === 'paper' ? corpus.labels : undefined;
  const fit = fitRows(recipes, corpus, rows, { seed, learner, ignoreGroups, leakedLabels });
  const { unknownShare, usualShare } = knownWords(corpus, rows);
  return {
    fold,
    recipe: fit.recipe,
    priorLogOdds: fit.falseShare ? logit(fit.baseRate) : priorLogOdds(pick(corpus.labels, rows)),
    rows: [...heldOut],
    logOdds: [...fit.predict(heldOut)],
    ...(fit.falseShare && { cutoffs: fit.heldOut().cutoffs }),
    abstained: heldOut.filter((row) => corpus.unjudgeable[row] || isMostlyUnknown(unknownShare(row), usualShare))
      .length,
  };
}

/** Runs the folds from `from` up to, but not including, `to`. A fold's result is the same in any range. */
export function runFolds(corpus: PreparedCorpus, options: EvaluationOptions, from: number, to: number): FoldResult[] {
  const end = Math.min(to, planFolds(corpus, options).count);
  return Array.from({ length: end - from }, (_, i) => runFold(corpus, options, from + i));
}
