import type { Finding } from '../../i18n/findings/index.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Warning } from '../evaluate/warning.js';
import type { PairTest } from '../fairness/pair-test.js';
import type { TypicalProfile } from '../features/profile.js';
import type { Unit } from '../features/types.js';
import type { Language } from '../languages/register.js';
import type { Coefficient } from '../recipes/common/recipe.js';
import type { Predictor, RecipeName } from '../recipes/index.js';
import type { TextSettings } from '../text/types.js';
import type { CrossFitted } from '../unlabelled/cross-fitted.js';
import type { Cutoffs } from '../unlabelled/cutoffs.js';
import type { FalseShare } from '../unlabelled/false-share.js';
import type { Usual } from './usual.js';

/** What a person should know about a model before trusting it. */
export interface ModelCard {
  /** Where the training data came from. */
  origin: string;
  createdAt?: string;
  /** Whether this is the paper's published model and not one trained here. */
  reference: boolean;
  /** `rows` are the labelled ones. */
  counts: { rows: number; deceptive: number; truthful: number; uncertain: number; groups: number; unlabelled?: number };
  /** The share of incoming reports that are false, where unlabelled reports took part. */
  falseShare?: FalseShare;
  evaluation?: Evaluation;
  /** How it did on pairs of texts that differ only in who someone is. A training run tests that. */
  pairs?: PairTest;
  warnings: Warning[];
  limits: string[];
  notes: string[];
  /** For a model that a run trained: `origin` and `notes` as codes and values. */
  findings?: { origin: Finding[]; notes: Finding[] };
  /** The strongest of each transform and sign. */
  coefficients: Coefficient[];
  /** How held-out training texts scored, to compare new ones with. The reference model has none. */
  heldOut?: {
    /** The share of scored texts whose `modelProbability` lies in each tenth. */
    histogram: number[];
    abstentionShare: number;
    unknownShare: number;
  };
}

export interface ModelContents {
  language: Language;
  unit: Unit;
  recipe: RecipeName;
  packChecksum: string;
  text: TextSettings;
  /** The share of false statements that `modelProbability` assumes: the card's estimate, or else that in training. */
  baseRate: number;
  /** The `modelProbability` that each priority lies above. */
  cutoffs: Cutoffs;
  predictor: Predictor | CrossFitted;
  /** The words of at least three training cases. Without it, no word counts as unknown. */
  vocabulary?: string[];
  /** For utterances: what the training hearings were like. */
  typicalHearing?: TypicalProfile;
  /** What its explanations compare a text with. The reference model and those of release 0.1.0 have none. */
  usual?: Usual;
  /** A caveat that stands beside every score. */
  notice?: string;
  card: ModelCard;
}

export interface Model extends ModelContents {
  /** The SHA-256 of everything else, in hexadecimal. */
  checksum: string;
  /** The start of the checksum. */
  version: string;
}
