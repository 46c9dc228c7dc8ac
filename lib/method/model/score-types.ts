import type { Unjudgeable } from '../features/abstention.js';
import type { Span } from '../forms/span.js';
import type { Attribution } from '../recipes/common/recipe.js';
import type { TextSettings } from '../text/types.js';
import type { Reasons } from './reasons.js';
import type { TrueAsHigh } from './usual.js';

export const PRIORITIES = ['high', 'medium', 'low', 'unrated'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** Where a base rate comes from: a setting, an estimate from unlabelled reports, cases drawn by lot, or the training data. */
export const RATE_SOURCES = ['setting', 'estimate', 'lot', 'training'] as const;
export type RateSource = (typeof RATE_SOURCES)[number];

export type AbstentionReason = Unjudgeable | 'unknown-words';

export interface Contribution extends Attribution {
  family?: 'modus-operandi' | 'morphosyntax' | 'detail';
}

/** A collection's settings that hold for any model. Its markers and masked terms are added to the model's own. */
export interface ScoringPolicy extends Partial<Omit<TextSettings, 'formText'>> {
  expectedFalseRate?: number;
  /** Where `high` and `medium` start, on the scale of `probability`. */
  cutoffs?: { high: number; medium: number };
}

export interface Score {
  status: 'scored' | 'abstained';
  reason?: AbstentionReason;
  /** Null when the model abstains. */
  probability: number | null;
  modelProbability: number | null;
  /** The share of false statements that `probability` assumes. */
  baseRate: number;
  baseRateSource: RateSource;
  priority: Priority;
  modelVersion: string;
  /** `intercept` plus every contribution is the log-odds of `modelProbability`. */
  intercept: number;
  contributions: Contribution[];
  /** The same sum by sentence and by plain group of words. Absent when the model abstains. */
  reasons?: Reasons;
  /** How many true texts scored at least as high when the model was tested, if it recorded that. */
  trueAsHigh?: TrueAsHigh;
  /** From the start of the first part that was read to the end of the last. */
  statement: Span;
  /** The parts of the text that were read. */
  statementSpans: Span[];
  /** What was left unread within those parts, because it is about a person and not about the event. */
  personalSpans: Span[];
  /** The share of words that the model never saw in training. */
  unknownShare: number;
  /** A caveat that must stand beside every score of this model. */
  notice?: string;
}

/** The log-odds of `modelProbability`. Unlike its logit, it stays finite where that probability rounds to 0 or 1. */
export const logOddsOf = ({ intercept, contributions }: Pick<Score, 'intercept' | 'contributions'>): number =>
  contributions.reduce((total, each) => total + each.logOdds, intercept);
