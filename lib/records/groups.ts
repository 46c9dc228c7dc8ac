// A collection's attributes, and how often each group's live reports are flagged.
import { z } from 'zod';
import { InputError } from '../errors.js';
import { type Attribute, attributeOf, MAX_VALUE_LENGTH } from '../method/evaluate/attributes.js';
import { LEVELS } from '../method/evaluate/levels.js';
import { POPULATIONS } from '../method/evaluate/subgroups.js';

/** Their values travel in an upload's S3 metadata, which holds 2 KB. */
const MAX_ATTRIBUTES = 8;

const heading = z.string().trim().min(1).max(40);

const attributeSchema = z.strictObject({
  name: heading,
  column: z.string().trim().min(1).max(200).optional(),
  bands: z
    .array(z.number())
    .min(1)
    .max(20)
    .refine((edges) => edges.every((edge, at) => at === 0 || edge > edges[at - 1]), 'bands must ascend')
    .optional(),
  staff: z.boolean().optional(),
});

export const attributesSchema = z
  .array(
    z.preprocess(
      (given: string | z.input<typeof attributeSchema>) => (typeof given === 'string' ? { name: given } : given),
      attributeSchema,
    ),
  )
  .max(MAX_ATTRIBUTES)
  .refine(
    (all) =>
      all.every((each) => [each.name, each.column ?? each.name].every((name) => attributeOf(name, all) === each)),
    'two attributes have the same name or column',
  );

/** Refuses what would otherwise be dropped or cut short in silence. */
export function checkAttributes(given: Record<string, string> = {}, declared: Attribute[] = []): void {
  for (const [name, value] of Object.entries(given)) {
    if (!attributeOf(name, declared)) {
      const known = declared.map((each) => each.name).join(', ') || 'none';
      throw new InputError(`The collection has no attribute "${name}". Its configuration declares: ${known}.`);
    }
    if (value.length > MAX_VALUE_LENGTH)
      throw new InputError({ code: 'long-attribute', values: { name, limit: MAX_VALUE_LENGTH } });
  }
}

const interval = z.tuple([z.number(), z.number()]);

const rate = z
  .object({
    flagged: z.number(),
    of: z.number(),
    effective: z.number().describe('How many independent rows those are worth.'),
    share: z.number(),
    interval: interval.describe('Exact, 95%.'),
    gap: z
      .object({ difference: z.number(), interval, pValue: z.number().describe("Fisher's, times the number of tests.") })
      .optional()
      .describe('Against all other groups.'),
  })
  .nullable();

const rates = z.object({ medium: rate.describe('Medium or high.'), high: rate }).optional();
const group = { value: z.string().describe('Empty for reports that have none.'), pooled: z.literal(true).optional() };

export const liveGroupsSchema = z.object({
  measuredAt: z.string().nullable().describe('Null until a run, or a model owner, has measured them.'),
  cases: z.number(),
  columns: z.array(
    z.object({
      column: z.string(),
      declared: z.literal(true).optional(),
      staff: z.literal(true).optional(),
      subgroups: z.array(
        z.object({
          ...group,
          rows: z.number(),
          deceptive: z.number(),
          unrated: z.number().optional(),
          accuracy: z.number().nullable(),
          falsePositiveRate: z.number().nullable(),
          falseNegativeRate: z.number().nullable(),
          all: rates,
          truthful: rates,
        }),
      ),
    }),
  ),
});

export const gapSchema = z.object({
  source: z.enum(['live', 'evaluation']).describe("Live reports, or the live model's evaluation."),
  column: z.string(),
  ...group,
  among: z.enum(POPULATIONS),
  level: z.enum(LEVELS),
  share: z.number(),
  othersShare: z.number(),
  pValue: z.number(),
});

export type LiveGroups = z.infer<typeof liveGroupsSchema>;
