// What the table holds about reports. The API documents its answers with these same schemas.

import { z } from 'zod';
import type { Label } from '../method/features/types.js';
import { PRIORITIES } from '../method/model/score-types.js';
import { FIELD_NAMES, forEachField, REPORT_FIELDS } from './report-fields.js';
import { GROUNDS, type Grounds, OUTCOMES, STATUSES } from './vocabulary.js';

export const resultSchema = z.object({
  status: z.enum(STATUSES),
  reason: z.string().optional().describe('Why it was not scored, as a fixed word.'),
  message: z.string().optional().describe('For a rejected file: the cause and what to do.'),
  probability: z.number().nullable().describe("For a hearing, its highest utterance's."),
  modelProbability: z.number().nullable().describe('Before adjustment to the expected share of false statements.'),
  baseRate: z.number().nullable().describe('The share of false statements that `probability` assumes.'),
  priority: z.enum(PRIORITIES),
  modelVersion: z.string().nullable(),
  notice: z.string().optional().describe('A caveat that must be shown beside the score.'),
  unknownShare: z.number().optional(),
  farFromTraining: z.boolean().optional().describe('The hearing is unlike those that the model learned from.'),
});

export const reportSchema = z.object({
  id: z.string(),
  key: z.string().describe('The S3 key of the upload.'),
  row: z.number().optional().describe('Its row, in a file of many reports.'),
  sourceId: z.string().optional().describe('Its own `id` in that file. Unlike a case number, it links nothing.'),
  receivedAt: z.string(),
  changedAt: z.string(),
  ...forEachField(FIELD_NAMES, (name) => z.string().optional().describe(REPORT_FIELDS[name].description)),
  ocrPages: z.array(z.number()).optional().describe('The pages whose text came from OCR, and so may have errors.'),
  unreadPages: z.array(z.number()).optional().describe('The pages with a picture or passage that gave no text.'),
  ...resultSchema.shape,
  sampled: z.boolean().describe('A low score drawn by lot for review, so that misses are measured.'),
  outcome: z.enum(OUTCOMES),
  grounds: z.enum(GROUNDS).optional(),
});

export const labelEntrySchema = z.object({
  outcome: z.enum(OUTCOMES).describe('`pending` withdraws what was recorded before.'),
  grounds: z.enum(GROUNDS).optional(),
  utterance: z.number().optional(),
  scoreSeen: z.boolean(),
  by: z.string(),
  at: z.string(),
});

export type Result = z.infer<typeof resultSchema>;
export type Report = z.infer<typeof reportSchema>;
export type LabelEntry = z.infer<typeof labelEntrySchema>;

export interface UtteranceResult extends Result {
  utterance: number;
}

interface EntryBase {
  collection: string;
  id: string;
  receivedAt: string;
  revision: number;
}

export interface ReportEntry extends EntryBase, Report {
  kind: 'report';
  /** The version of `key` that holds the upload. Absent for a row of a file that was split. */
  versionId?: string;
  /** When the first label was recorded, if any label stands now. */
  labelledAt?: string;
  /** When the outcome that stands now was recorded. */
  decidedAt?: string;
  scoreSeen?: boolean;
}

export interface ExampleLabel {
  /** Null withdraws the label. */
  label: Label | null;
  grounds?: Grounds;
  by: string;
  at: string;
  /** The label counts only once this import is complete. */
  importId?: string;
}

/** An imported row: training data that is never in the queue. */
export interface ExampleEntry extends EntryBase {
  kind: 'example';
  caseNumber?: string;
  /** Of the stored text with its columns. */
  digest: string;
  labels: ExampleLabel[];
}

export interface Tombstone extends EntryBase {
  kind: 'erased';
  changedAt: string;
}

export type Entry = ReportEntry | ExampleEntry | Tombstone;
