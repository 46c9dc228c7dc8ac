import type { Passage } from '../../features/passage.js';
import type { Sparse } from '../../features/sparse.js';
import type { Unit } from '../../features/types.js';
import type { Span } from '../../forms/span.js';
import type { LearnerName } from '../../learners/names.js';
import type { Training } from './training.js';

/** A way to learn from labelled texts. `Stored` is what it learned, as JSON for a model file. */
export interface Recipe<Stored> {
  /** The training rows have at least two of each class. */
  fit(training: Training): Fitted<Stored>;
  /** Scores new texts from the stored form alone. */
  explainer(predictor: Stored): Explainer;
  /** The weights that a person can read. The model card shows the strongest. */
  coefficients(predictor: Stored): Coefficient[];
  /** Every weight, with the intercept, for a researcher. */
  allCoefficients(predictor: Stored): Coefficient[];
  /** What it would choose its weights from, for the training rows. */
  features(training: Training): FeatureTable;
  cost: RecipeCost;
  /** The learners that `Training.learner` may name. */
  learners: readonly LearnerName[];
  /** Makes it the first choice for this unit, when the default recipe lacks a learner that was asked for. */
  preferredFor?: Unit;
  /** Whether an HTML report compares all its learners without being asked to. */
  reportsAllLearners?: boolean;
  /** Whether it uses `Training.leakedLabels`, and so can run under `--protocol paper`. */
  hasPaperProtocol?: boolean;
}

export interface Fitted<Stored> {
  /** The log-odds that each of some rows of the corpus is false. */
  predict(rows: Int32Array): Float64Array;
  /** Each training row's out-of-fold log-odds, if fitting has computed them anyway. */
  heldOut?: Float64Array;
  toPredictor(): Stored;
}

export interface FeatureTable {
  features: Omit<Coefficient, 'weight'>[];
  /** A line for each feature, holding its values at the positions of the rows. */
  columns: Sparse;
}

/** One feature's part of a text's log-odds. */
export interface Attribution {
  /** A word or phrase of the text, or the name of a tag or statistic. Never a character fragment. */
  feature: string;
  value: number;
  logOdds: number;
  spans: Span[];
}

/** Splits a passage's log-odds into an intercept and contributions, which must add up to it. */
export type Explainer = (
  passage: Passage,
  text: string,
) => {
  intercept: number;
  contributions: Attribution[];
  /** Each word's part, where that differs between the spans of one contribution. */
  credits?: Float64Array;
};

/** The name of the one contribution that comes from the turn before an utterance. */
export const QUESTION_FEATURE = 'the question asked';

/** As R names it. */
export const INTERCEPT = '(Intercept)';

/** A positive weight speaks for a false statement. Weights of different transforms cannot be compared. */
export interface Coefficient {
  feature: string;
  transform: string;
  weight: number;
}

/**
 * Upper estimates, from which a training run is planned. Give two to three times what one core needs for 1,000 to
 * 100,000 texts of 300 words.
 */
export interface RecipeCost {
  secondsPerFit(rows: number, millionWords: number): number;
  /** How many times longer it takes to also give out-of-fold scores: 1 if `Fitted.heldOut` has them. */
  heldOutFactor: number;
  megabytesPerMillionWords: number;
}
