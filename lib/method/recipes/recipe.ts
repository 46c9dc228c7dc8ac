import type { PreparedCorpus } from '../features/corpus.js';
import { pick, priorLogOdds, sum } from '../solvers/numbers.js';
import type { Predictor } from './predictor.js';
import type { LearnerName } from './recipe-names.js';

export interface Training {
  corpus: PreparedCorpus;
  /** The training rows, ascending. A recipe may read the labels of these alone. */
  rows: Int32Array;
  seed: number;
  /** In place of the recipe's own learner. */
  learner?: LearnerName;
  /** Lets inner folds split a group. */
  ignoreGroups?: boolean;
  /** The leak of the VeriPol paper, and the one exception to the rule on labels. */
  selectOnAllRows?: boolean;
}

export interface Fitted {
  /** The log-odds that each of some rows of the corpus is false. */
  predict(rows: Int32Array): Float64Array;
  /** The log-odds of each training row from the inner folds, if the recipe has made them anyway. */
  heldOut?: Float64Array;
  toPredictor(): Predictor;
}

export type Recipe = (training: Training) => Fitted;

/** A fold can be left with one class or almost. */
export function hasBothClasses({ corpus, rows }: Training): boolean {
  const deceptive = sum(pick(corpus.labels, rows));
  return Math.min(deceptive, rows.length - deceptive) >= 2;
}

/** All that can be learned without both classes. */
export function baseRateFit({ corpus, rows }: Training): Fitted {
  const intercept = priorLogOdds(pick(corpus.labels, rows));
  return {
    predict: (others) => new Float64Array(others.length).fill(intercept),
    toPredictor: () => ({ kind: 'ngram', intercept, length: { usual: 0, weight: 0 }, blocks: [] }),
  };
}
