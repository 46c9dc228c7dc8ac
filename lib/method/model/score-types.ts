import type { Attribution } from '../recipes/common/recipe.js';
import type { Span } from '../text/types.js';

export const PRIORITIES = ['high', 'medium', 'low', 'unrated'] as const;
export type Priority = (typeof PRIORITIES)[number];

export type AbstentionReason = 'empty' | 'too-short' | 'other-language' | 'unknown-words' | 'no-assertion';

export interface Contribution extends Attribution {
  family?: 'modus-operandi' | 'morphosyntax' | 'detail';
}

/** A collection's settings that change how a model's number is reported, not the number itself. */
export interface ScoringPolicy {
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
  priority: Priority;
  modelVersion: string;
  /** `intercept` plus every contribution is the log-odds of `modelProbability`. */
  intercept: number;
  contributions: Contribution[];
  /** The part of the text that was read. */
  statement: Span;
  /** The share of words that the model never saw in training. */
  unknownShare: number;
  /** A caveat that must stand beside every score of this model. */
  notice?: string;
}
