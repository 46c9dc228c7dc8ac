// What the table holds about models and training runs. The API documents its answers with these schemas.
import { z } from 'zod';
import { RUN_STEPS } from './vocabulary.js';

const gateSchema = z.object({
  decision: z.enum(['promote', 'hold', 'refuse']),
  checks: z.array(
    z.object({
      check: z.enum([
        'rows',
        'chance',
        'live-recipe',
        'phrase',
        'origin',
        'live-model',
        'new-labels',
        'trusted-labels',
        'pairs',
        'gap',
        'promotion',
      ]),
      result: z.enum(['pass', 'skip', 'hold', 'refuse']),
      reason: z.string().describe('In English.'),
      findings: z
        .array(
          z.object({ code: z.string(), values: z.record(z.string(), z.union([z.string(), z.number()])).optional() }),
        )
        .optional()
        .describe('The same as codes and values.'),
    }),
  ),
});

export const modelVersionSchema = z.object({
  version: z.string(),
  checksum: z.string(),
  recipe: z.string(),
  source: z.enum(['seed', 'file', 'run']),
  reference: z.boolean(),
  createdAt: z.string().describe('The model has seen no label that was recorded after this.'),
  runId: z.string().optional(),
  rows: z.number().optional(),
  accuracy: z.number().optional(),
  auc: z.number().optional(),
  gate: gateSchema.optional(),
  countsCases: z
    .literal(true)
    .optional()
    .describe('A run made it, and it holds no term of fewer than three cases. Those of release 0.1.0 may.'),
  discarded: z.literal(true).optional().describe('It is being deleted, and cannot be made live.'),
});

export const livePointerSchema = z.object({
  version: z.string(),
  checksum: z.string(),
  previous: z.array(z.string()).describe('What each rollback would go back to, the latest last.'),
  promotedAt: z.string(),
  promotedBy: z.string(),
  revision: z.number(),
});

export const runSchema = z.object({
  id: z.string(),
  startedAt: z.string(),
  endedAt: z.string().optional(),
  step: z.enum(RUN_STEPS),
  outcome: z
    .enum(['published', 'held', 'refused', 'unchanged', 'too-few-labels', 'already-running', 'cancelled', 'failed'])
    .optional()
    .describe('Absent while it runs.'),
  message: z.string().optional(),
  rows: z.number().optional(),
  folds: z.number().optional(),
  foldsDone: z.number().optional(),
  ranges: z.number().optional(),
  version: z.string().optional(),
  gate: gateSchema.optional(),
});

export const driftSchema = z.object({
  checkedAt: z.string(),
  modelVersion: z.string(),
  statements: z.number().describe('How many recent statements were compared.'),
  drifted: z.boolean(),
  measures: z
    .array(
      z.object({
        measure: z.enum(['scores', 'abstentions', 'unknown-words']),
        training: z.number(),
        recent: z.number(),
        drifted: z.boolean(),
      }),
    )
    .describe('Empty when there is too little to compare.'),
});

export type Gate = z.infer<typeof gateSchema>;
export type ModelVersion = z.infer<typeof modelVersionSchema>;
export type LivePointer = z.infer<typeof livePointerSchema>;
export type Run = z.infer<typeof runSchema>;
export type Drift = z.infer<typeof driftSchema>;
