import { z } from 'zod';

const proportion = z.object({
  followedUp: z.number().describe('Cases that were interviewed or decided.'),
  confirmedFalse: z.number(),
  share: z.number().nullable(),
  interval: z.tuple([z.number(), z.number()]).nullable().describe('Exact, 95%.'),
});

const volume = z.object({
  total: z.number(),
  high: z.number(),
  medium: z.number(),
  low: z.number(),
  abstained: z.number(),
  rejected: z.number(),
  awaitingModel: z.number(),
});

export const overviewSchema = z.object({
  countedAt: z.string().nullable(),
  volume,
  toReview: z.number(),
  days: z.array(volume.extend({ day: z.string() })).describe('The last 30 UTC days, oldest first.'),
  histogram: z.array(z.number()).describe('Reports in each tenth of probability.'),
  flagged: proportion.describe('Among high and medium priorities: the pilot figure.'),
  sample: proportion.describe('Among the random sample of low scores: the misses.'),
  backlog: z.object({ waiting: z.number(), deadLetters: z.number() }).describe('Messages, of all collections.'),
  liveVersion: z.string().nullable(),
});

export type Overview = z.infer<typeof overviewSchema>;
