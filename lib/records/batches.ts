// A batch: a sheet, an import or a set of files that came in together.

import { z } from 'zod';
import { sheetOptionsSchema, sheetReadingSchema } from './sheets.js';
import { SHEET_KINDS } from './vocabulary.js';
import { whySchema } from './why.js';

const count = (meaning: string): z.ZodNumber => z.number().describe(meaning);

export const batchCountsSchema = z.object({
  added: count('New reports, or first outcomes.'),
  changed: count('Stored already, with another label or other columns.'),
  unchanged: count('Duplicates of what is stored.'),
  erased: count('Erased before, and left out.'),
  rejected: count('Could not be read.').optional(),
  false: z.number().optional(),
  true: z.number().optional(),
  uncertain: z.number().optional(),
});

export const batchSchema = z.object({
  id: z.string(),
  kind: z.enum([...SHEET_KINDS, 'files']),
  name: z.string(),
  options: sheetOptionsSchema,
  by: z.string(),
  at: z.string(),
  state: z.enum(['running', 'complete', 'failed', 'withdrawn', 'replaced']),
  message: z.string().optional(),
  why: whySchema,
  counts: batchCountsSchema.optional(),
  reading: sheetReadingSchema.optional(),
  sameAs: z.string().optional().describe('The batch that holds this same sheet. This one added nothing.'),
  replaces: z.string().optional(),
  replacedBy: z.string().optional(),
  withdrawnBy: z.string().optional(),
  withdrawnAt: z.string().optional(),
});

export const previewSchema = z.object({
  reading: sheetReadingSchema,
  firstRows: z.array(z.array(z.string())).describe('Their cells, shortened, in the order of the columns.'),
  problem: z.string().optional().describe('Why the sheet would be refused as it is read now.'),
  why: whySchema,
  message: z.string().optional().describe('What its sender should know.'),
  counts: batchCountsSchema.optional().describe('What taking it in would do.'),
  sameAs: batchSchema.optional().describe('The batch that holds this same sheet already.'),
  mayReplace: batchSchema.optional().describe('A batch that has most of these rows, so this may be its mended sheet.'),
});

export type Batch = z.infer<typeof batchSchema>;
export type BatchCounts = z.infer<typeof batchCountsSchema>;
export type Preview = z.infer<typeof previewSchema>;

/** A batch as it is stored. Whether it is `replaced` is worked out, so that one write replaces it and one restores it. */
export interface BatchRecord extends Batch {
  collection: string;
  revision: number;
  /** When the first sheet came, of those that replaced each other. A mended row keeps that place in its case. */
  since?: string;
  /** Set while its reports, or those of the batch that it replaces, may not show its state yet. */
  unsettled?: true;
  /** Its name holds the number of one of its cases, so it must not go where an erasure cannot follow: into a model. */
  namesCase?: true;
}

export const noCounts = (): BatchCounts => ({ added: 0, changed: 0, unchanged: 0, erased: 0, rejected: 0 });

/** A batch's state, given every batch down the line of its replacements. One that was never stored has failed. */
export function stateOf(id: string, batches: Map<string, BatchRecord>): Batch['state'] {
  const batch = batches.get(id);
  if (batch?.state !== 'complete') return batch?.state ?? 'failed';
  for (let next = batches.get(batch.replacedBy ?? ''); next; next = batches.get(next.replacedBy ?? '')) {
    if (next.state === 'complete') return 'replaced';
  }
  return 'complete';
}
