import type { LearnerName } from '../learners/names.js';
import type { RecipeName } from '../recipes/index.js';
import type { RocPoint } from './auc.js';
import type { Interval } from './bootstrap.js';
import type { ChanceLevels } from './chance.js';
import type { Classification } from './classification.js';
import type { CalibrationBin, Histogram, ThresholdRow } from './distributions.js';
import type { IncomingFigures } from './incoming.js';
import type { FoldSpec } from './options.js';
import type { Flags } from './priorities.js';
import type { Ranking } from './ranking.js';
import type { ColumnErrors } from './subgroups.js';
import type { Warning } from './warning.js';

/** How well one set of held-out probabilities did. */
export interface Performance extends Classification {
  auc: number;
  logLoss: number;
  /** 1 if the probabilities are calibrated, less if they are overconfident. */
  calibrationSlope: number;
  roc: RocPoint[];
}

export interface PairedTest {
  z: number;
  pValue: number;
}

/** Another learner on the same folds, with DeLong's test of the evaluated one against it. */
export interface LearnerComparison extends Performance {
  learner: LearnerName;
  deLong: PairedTest;
}

/** One recipe alone on the same folds. DeLong's test is of the first recipe against it, so the first has none. */
export interface RecipeComparison extends Performance {
  recipe: RecipeName;
  deLong?: PairedTest;
}

/** A column of people's judgments, beside the model on the rows that they judged. */
export interface JudgeComparison {
  column: string;
  /** For ratings, a call of "false" is one in the upper half of their range. */
  judge: Classification;
  model: Classification;
  /** The exact test of the rows that only one of the two called rightly. */
  mcNemar: { onlyModel: number; onlyJudge: number; pValue: number };
  /** For ratings, which are higher for a text that is more likely false: both AUCs, and the test of the model's. */
  ratings?: { judge: number; model: number; deLong: PairedTest };
}

/** The AUC from a part of the training rows. `rows` is how many labelled ones a fold has, on average. */
export interface LearningPoint {
  rows: number;
  auc: number;
  aucInterval: Interval;
}

export interface Evaluation extends Performance {
  /** How many folds chose each recipe. */
  recipes: Partial<Record<RecipeName, number>>;
  learner?: LearnerName;
  protocol: 'nested' | 'paper';
  folds: FoldSpec & { count: number; ignoreGroups: boolean };
  seed: number;
  baseRate: number;
  /**
   * Present where too few texts are labelled true. The figures then set the known false texts against all the others,
   * some of which are false too, so they understate the model. `incoming` allows for that.
   */
  against?: 'unlabelled';
  /** Present where unlabelled reports took part. */
  incoming?: IncomingFigures;
  /** The 95% interval over groups. */
  aucInterval: Interval;
  /** Whether the AUC is above `chance.auc` and its interval above a half. */
  beatsChance: boolean;
  chance: ChanceLevels & { auc: number };
  /** The share of rows that scoring would abstain on. They are in the figures all the same. */
  abstentionShare: number;
  calibration: CalibrationBin[];
  histograms: { probability: Histogram; length: Histogram };
  thresholds: ThresholdRow[];
  /** The shares of false and true texts at each priority. A card of release 0.1.0 has none. */
  flags?: Flags;
  /** A card of release 0.1.0 has none. */
  ranking?: Ranking;
  errorRates: ColumnErrors[];
  warnings: Warning[];
  /** Under `--protocol paper`, which leaks labels: the figures of nested cross-validation, which does not. */
  nested?: Performance;
  learners?: LearnerComparison[];
  sideBySide?: RecipeComparison[];
  learningCurve?: LearningPoint[];
  judges?: JudgeComparison[];
}
