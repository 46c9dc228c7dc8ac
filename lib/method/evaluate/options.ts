import type { LearnerName } from '../learners/names.js';
import type { RecipeName } from '../recipes/index.js';
import type { Cutoffs } from '../unlabelled/cutoffs.js';
import type { Attribute } from './attributes.js';

export const DEFAULT_SEED = 1;

/** Rows whose columns have all these values. */
export type Condition = Record<string, string>;

export type FoldSpec =
  | { kind: 'loo' }
  | { kind: 'k'; count: number }
  | { kind: 'column'; column: string }
  | { kind: 'time'; column: string }
  /** Without `train`, every row that is not tested is trained on. */
  | { kind: 'split'; test: Condition; train?: Condition }
  /** Every row is tested, by a model that was trained elsewhere. */
  | { kind: 'stored' };

export interface EvaluationOptions {
  /** With several, each fold takes the one that does best on its own training rows. */
  recipes: readonly RecipeName[];
  folds: FoldSpec;
  seed: number;
  ignoreGroups?: boolean;
  /** For folds by time: the timestamp of each value of the column. Without it, the values are read as numbers. */
  timestamps?: Map<string, number>;
  /** In place of the recipe's own learner. */
  learner?: LearnerName;
  /** `paper` selects variables once, on all rows, which leaks the held-out labels. It is for comparison only. */
  protocol?: 'nested' | 'paper';
  /** For a learning curve: each fold trains on only this share of its labelled texts. */
  trainingShare?: number;
  /** The lengths of the lists whose precision and recall are given. */
  top?: number[];
  /** A collection's settings. They bear only on the figures by priority and by group. */
  attributes?: Attribute[];
  cutoffs?: Cutoffs;
  expectedFalseRate?: number;
}
