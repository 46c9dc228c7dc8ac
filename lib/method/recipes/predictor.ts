import type { Categories } from '../features/dictionary.js';
import type { Block } from '../features/tf-idf.js';
import type { Variable } from '../features/variables.js';
import type { Rule } from '../learners/rule.js';

/** A block's vocabulary in alphabetical order, with each term's idf and weight. */
export interface WeightedBlock extends Block {
  terms: string[];
  idf: number[];
  weights: number[];
}

export interface NgramPredictor {
  kind: 'ngram';
  intercept: number;
  /** The weight of a text's log length above the usual one. */
  length: { usual: number; weight: number };
  blocks: WeightedBlock[];
}

export interface VariablePredictor {
  kind: 'variables';
  variables: Variable[];
  rule: Rule;
  categories?: Categories;
}

/** What a recipe learned, as plain data. */
export type Predictor = NgramPredictor | VariablePredictor;
