import type { Statement } from '../../method/features/types.js';
import type { Span } from '../../method/forms/span.js';
import type { CaseDetails } from '../../records/report-fields.js';

/** A file's bytes, with the name that messages call it by. */
export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export interface CorpusColumns {
  textColumn?: string;
  labelColumn?: string;
  groupColumn?: string;
  falseLabel?: string;
}

export type RejectionReason =
  | 'too-large'
  | 'unsupported-format'
  | 'no-text'
  | 'encrypted'
  | 'damaged'
  | 'ambiguous'
  | 'not-a-transcript'
  | 'unknown-collection';

export interface Rejection {
  reason: RejectionReason;
  /** The cause and what to do about it. It is stored in the table, so it quotes no text and no file name. */
  message: string;
}

export interface IncomingReport extends CaseDetails {
  text: string;
  /** The page header of a document's first page, which is no part of its text. */
  header?: string;
  /** Its row or line, in a file of many reports. */
  row?: number;
  id?: string;
  /** The question, in a table with an utterance in each row. */
  previousTurn?: string;
}

/** What a file of reports turned out to be. */
export type Intake = { reports: IncomingReport[] } | { rejection: Rejection };

/** An utterance of the person heard. Its span points into the hearing's text. */
export interface Utterance extends Required<Statement>, Span {}

export interface Turn extends Span {
  speaker: string;
  /** Whether the person heard is speaking. Other people's turns are context only. */
  heard: boolean;
}

export interface Hearing {
  turns: Turn[];
  utterances: Utterance[];
}
