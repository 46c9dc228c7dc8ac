// Kept apart from the schemas, so that the scorer, the command line and the page can use these without loading zod.
import type { Label } from '../method/features/types.js';

/** Uploads outside every declared collection are listed under this name, as rejected. */
export const UNASSIGNED = 'unassigned';

export const STATUSES = ['scored', 'abstained', 'rejected', 'awaiting-model'] as const;
export type Status = (typeof STATUSES)[number];

export const OUTCOMES = ['pending', 'interviewed', 'false', 'true', 'uncertain'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const GROUNDS = ['confession', 'judgment', 'evidence', 'expert-review', 'other'] as const;
export type Grounds = (typeof GROUNDS)[number];

/** A sheet of labelled texts, of outcomes for stored reports, or of reports to score. */
export const SHEET_KINDS = ['corpus', 'outcomes', 'reports'] as const;

export const QUEUE_ORDERS = ['probability', 'date'] as const;

export const RUN_STEPS = ['waiting', 'snapshot', 'plan', 'folds', 'aggregate', 'fit', 'gate', 'publish'] as const;

export const AUDIT_ACTIONS = [
  'read',
  'export',
  'label',
  'import',
  'score',
  'rescore',
  'retrain',
  'promote',
  'rollback',
  'erase',
] as const;

export const OUTCOME_OF_LABEL = { deceptive: 'false', truthful: 'true', uncertain: 'uncertain' } as const;

/** The label that an outcome gives, if the case is decided. */
export function labelOf(outcome: Outcome): Label | undefined {
  return (Object.keys(OUTCOME_OF_LABEL) as Label[]).find((label) => OUTCOME_OF_LABEL[label] === outcome);
}
