import type { Block } from '../features/tf-idf.js';

/** A block's vocabulary in alphabetical order, with each term's idf and weight. */
export interface WeightedBlock extends Block {
  terms: string[];
  idf: number[];
  weights: number[];
}

export interface NgramPredictor {
  kind: 'ngram';
  intercept: number;
  blocks: WeightedBlock[];
}

/** What a recipe learned, as plain data. */
export type Predictor = NgramPredictor;
