import { isMostlyUnknown } from '../features/abstention.js';
import type { PreparedCorpus } from '../features/corpus.js';
import { knownWords } from '../features/known-words.js';
import { indices } from '../features/sparse.js';
import { fitBest } from '../recipes/fit.js';
import type { RecipeName } from '../recipes/index.js';
import { pick, priorLogOdds } from '../solvers/numbers.js';
import { planFolds } from './folds.js';
import type { EvaluationOptions } from './options.js';

export interface FoldResult {
  fold: number;
  /** The recipe that the fold's training rows chose. */
  recipe: RecipeName;
  /** The log-odds of a false statement among the fold's training rows. */
  priorLogOdds: number;
  /** The held-out rows, by their place in the prepared corpus. */
  rows: number[];
  logOdds: number[];
  /** How many of the rows scoring would abstain on. */
  abstained: number;
}

function runFold(corpus: PreparedCorpus, options: EvaluationOptions, fold: number): FoldResult {
  const { assignment, trainingRows } = planFolds(corpus, options);
  const { recipes, seed, learner, ignoreGroups, protocol } = options;
  const rows = trainingRows(fold);
  const heldOut = indices(assignment.length).filter((row) => assignment[row] === fold);
  const leakedLabels = protocol === 'paper' ? corpus.labels : undefined;
  const { recipe, fitted } = fitBest(recipes, corpus, rows, { seed, learner, ignoreGroups, leakedLabels });
  const { unknownShare, usualShare } = knownWords(corpus, rows);
  return {
    fold,
    recipe,
    priorLogOdds: priorLogOdds(pick(corpus.labels, rows)),
    rows: [...heldOut],
    logOdds: [...fitted.predict(heldOut)],
    abstained: heldOut.filter((row) => corpus.unjudgeable[row] || isMostlyUnknown(unknownShare(row), usualShare))
      .length,
  };
}

/** Runs the folds from `from` up to, but not including, `to`. A fold's result is the same in any range. */
export function runFolds(corpus: PreparedCorpus, options: EvaluationOptions, from: number, to: number): FoldResult[] {
  const end = Math.min(to, planFolds(corpus, options).count);
  return Array.from({ length: end - from }, (_, i) => runFold(corpus, options, from + i));
}
