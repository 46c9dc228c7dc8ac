// Types only, so that zod stays out of the page.
import type { z } from 'zod';
import type { meSchema, reportDetailSchema } from '../../api/contract/schemas.js';
import type { LabelEntry } from '../../records/reports.js';

export type Me = z.infer<typeof meSchema>;
export type ReportDetail = z.infer<typeof reportDetailSchema>;
export type Contribution = ReportDetail['contributions'][number];
export type Utterance = NonNullable<ReportDetail['utterances']>[number];
export type NewLabel = Pick<LabelEntry, 'outcome' | 'grounds' | 'utterance' | 'scoreSeen'>;
