import { z } from 'zod';
import { ANSWERS } from '../method/review/does-it-help.js';
import { gapSchema, liveGroupsSchema } from './groups.js';

const interval = z.tuple([z.number(), z.number()]);

const proportion = z.object({
  followedUp: z.number().describe('Cases that were scored first, and then decided or, outside a pilot, interviewed.'),
  confirmedFalse: z.number(),
  share: z.number().nullable(),
  interval: interval.nullable().describe('Exact, 95%.'),
});

const volume = z.object({
  total: z.number(),
  high: z.number(),
  medium: z.number(),
  low: z.number(),
  hidden: z.number().describe('Scored, but counted under no priority until a pilot shows it.'),
  abstained: z.number(),
  rejected: z.number(),
  awaitingModel: z.number(),
});

const pilot = z.object({
  ranked: proportion,
  drawn: proportion,
  gain: z.object({ share: z.number(), interval }).nullable().describe('The ranked share less the drawn one.'),
  answer: z.enum(ANSWERS).describe('`little`: no gain is shown, and one of 10 in 100 is ruled out.'),
  outcomesNeeded: z.number().describe('About how many more would give an answer.'),
  open: z.number().describe('Cases of either group that have no outcome yet, and so are not counted.'),
});

export const overviewSchema = z.object({
  countedAt: z.string().nullable(),
  volume,
  toReview: z.number(),
  days: z
    .array(volume.extend({ day: z.string() }))
    .describe('The last 30 days in the collection’s time zone, oldest first.'),
  histogram: z.array(z.number()).describe('Reports in each tenth of probability. Empty during a pilot.'),
  flagged: proportion.describe('Among high and medium priorities.'),
  sample: proportion.describe('Among the random sample of low scores: the misses.'),
  notCounted: z.number().describe('Follow-ups that are in no figure, because they may have come before the score.'),
  pilot: pilot.nullable().describe('Does it help? Null if there has been no pilot.'),
  groups: liveGroupsSchema.nullable().describe('Flags by group. Null if the collection declares no attributes.'),
  gaps: z.array(gapSchema).describe('The groups that are flagged more often than the others, beyond chance.'),
  backlog: z.object({ waiting: z.number(), deadLetters: z.number() }).describe('Messages, of all collections.'),
  liveVersion: z.string().nullable(),
});

export const dayListSchema = z.object({
  day: z.string().describe("In the collection's time zone."),
  capacity: z.number(),
  listed: z.number(),
  followedUp: z.number(),
  isScoring: z.boolean().describe('Free places wait for reports that are being scored. Ask again soon.'),
});

export type DayListSummary = z.infer<typeof dayListSchema>;
export type Overview = z.infer<typeof overviewSchema>;
