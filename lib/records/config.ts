import { z } from 'zod';
import { UNITS } from '../method/features/types.js';
import { LANGUAGES } from '../method/languages/register.js';
import { DEFAULT_RECIPE, RECIPES } from '../method/recipes/index.js';
import { isTimeZone } from '../time.js';
import { attributesSchema } from './groups.js';
import { isPattern } from './report-fields.js';
import { UNASSIGNED } from './vocabulary.js';

const share = z.number().gt(0).lt(1);
const phrases = z.array(z.string().trim().min(1));
const days = z.int().min(1);

const NAME_RULE = 'a name has up to 32 lower-case letters, digits and hyphens, and starts with a letter';
const name = z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, NAME_RULE);

const REPLACED = 'remove presumeTrueAfterDays: reports with no outcome now take part in training without it';

const collectionSchema = z
  .strictObject(
    {
      language: z.enum(LANGUAGES),
      unit: z.enum(UNITS).default('document'),
      recipes: z.array(z.enum(RECIPES)).min(1).default([DEFAULT_RECIPE]),
      seedModel: z.string().min(1).optional(),
      expectedFalseRate: share.optional(),
      cutoffs: z
        .strictObject({ high: share, medium: share })
        .refine(({ high, medium }) => high >= medium, 'high must not be below medium')
        .optional(),
      maskTerms: phrases.optional(),
      startMarkers: phrases.optional(),
      endMarkers: phrases.optional(),
      fileNamePattern: z.string().min(1).refine(isPattern, 'expected a regular expression').optional(),
      offences: phrases.min(1).optional(),
      speakers: z.strictObject({ heard: phrases.optional(), others: phrases.optional() }).optional(),
      dictionary: z.string().min(1).optional(),
      attributes: attributesSchema.optional(),
      promotion: z.enum(['automatic', 'manual']).default('automatic'),
      retentionDays: days.optional(),
      sampleRate: z.number().min(0).max(1).default(0.02),
      dailyCapacity: z.int().min(1).max(500).optional(),
      pilotShare: share.optional(),
      timeZone: z.string().refine(isTimeZone, 'expected a time zone such as Europe/Madrid').optional(),
    },
    {
      error: ({ code, keys }) =>
        code === 'unrecognized_keys' && keys.includes('presumeTrueAfterDays') ? REPLACED : undefined,
    },
  )
  .refine(({ pilotShare, dailyCapacity }) => !pilotShare || dailyCapacity, {
    path: ['pilotShare'],
    error: 'a pilot needs dailyCapacity',
  });

const stackSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[A-Za-z][A-Za-z0-9-]{0,39}$/, 'a stack name has up to 40 letters, digits and hyphens')
    .default('Veripol'),
  alarmEmail: z.email().optional(),
  customerManagedKey: z.boolean().default(false),
  // Together with the API, the defaults fit a new account's limit of 10 concurrent executions.
  scoringConcurrency: z.int().min(2).max(16).default(3),
  ocrConcurrency: z.int().min(2).max(100).default(2),
  trainingConcurrency: z.int().min(1).max(1000).default(4),
  trainingMegabytes: z.int().min(1769).max(10_240).default(3008),
  trainingHourUtc: z.int().min(0).max(23).default(2),
  requestsPerSecond: z.int().min(1).default(500),
  caseSystems: z.record(name, z.array(name).min(1)).default({}),
});

export const configSchema = z
  .strictObject({
    collections: z
      .record(name, collectionSchema, { error: (issue) => (issue.code === 'invalid_key' ? NAME_RULE : undefined) })
      .refine((collections) => Object.keys(collections).length > 0, 'declare at least one collection')
      .refine((collections) => !Object.hasOwn(collections, UNASSIGNED), `the name "${UNASSIGNED}" is reserved`),
    stack: stackSchema.prefault({}),
  })
  .refine(
    ({ collections, stack }) =>
      Object.values(stack.caseSystems).every((names) => names.every((each) => Object.hasOwn(collections, each))),
    'stack.caseSystems names a collection that is not declared',
  );

/** `veripol.config.json`, with its defaults filled in. */
export type Config = z.output<typeof configSchema>;
/** `veripol.config.json`, as a user writes it. */
export type ConfigInput = z.input<typeof configSchema>;
export type CollectionConfig = Config['collections'][string];
