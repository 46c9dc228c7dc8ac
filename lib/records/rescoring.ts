// How far the scoring of a collection's pending reports has come.
import { z } from 'zod';

export const rescoringSchema = z.object({
  id: z.string(),
  version: z.string().describe('The model that was live when it began.'),
  startedAt: z.string(),
  done: z.number().describe('The pending reports gone through so far, whether or not their scores changed.'),
  endedAt: z.string().optional(),
});

export type Rescoring = z.infer<typeof rescoringSchema>;
