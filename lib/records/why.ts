import { z } from 'zod';

export const whySchema = z
  .array(z.object({ code: z.string(), values: z.record(z.string(), z.union([z.string(), z.number()])).optional() }))
  .optional()
  .describe('The English sentence beside it as codes and values, to be worded in another language.');
