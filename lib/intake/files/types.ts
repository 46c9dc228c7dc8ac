import type { Cause } from '../../i18n/causes.js';
import type { Attribute } from '../../method/evaluate/attributes.js';
import type { CorpusRow, Statement, Unit } from '../../method/features/types.js';
import type { Markers } from '../../method/forms/markers.js';
import type { Span } from '../../method/forms/span.js';
import type { Language } from '../../method/languages/register.js';
import type { CaseDetails } from '../../records/report-fields.js';
import type { SheetOptions, SheetReading } from '../../records/sheets.js';
import type { Grounds } from '../../records/vocabulary.js';

/** A file's bytes, with the name to use in messages. */
export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export type CorpusColumns = Pick<SheetOptions, 'textColumn' | 'labelColumn' | 'groupColumn' | 'falseLabel' | 'columns'>;

/** The language settles dates and reads scans. Rows of utterances may differ in label within a case. */
export interface CorpusReading extends CorpusColumns {
  language?: Language;
  unit?: Unit;
}

/** A row of a corpus, with what its sheet says about its case. */
export interface LabelledRow extends CorpusRow {
  row?: number;
  details?: CaseDetails;
  grounds?: Grounds;
}

/** The rows of a sheet or a folder. A table also says how its columns and labels were read. */
export interface Sheet<Row> {
  rows: Row[];
  reading?: SheetReading;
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
  /** The same as codes, where there is more to say than the reason does. */
  why?: Cause[];
}

/** How to read the scans in a document. The markers help to tell whether the statement may lie on an illegible page. */
export interface Reading extends Markers {
  /** The language of the text. Without it, OCR tries all that it knows, which is slower. */
  language?: Language;
  /** False leaves a file that needs OCR unread, and says so. */
  ocr?: boolean;
  /** For a table: the attributes to take from its columns. */
  attributes?: Attribute[];
  /** For a table: the columns that a person has named. */
  columns?: SheetOptions['columns'];
}

export interface DocumentText {
  text: string;
  /** The first page's header, which is no part of `text` but may hold the case's details. */
  header?: string;
  /** The pages whose text came from OCR. */
  ocrPages?: number[];
  /** The pages with a picture or passage that gave no text, such as an annex of photographs. */
  unreadPages?: number[];
}

export interface IncomingReport extends DocumentText, CaseDetails {
  /** Its row or line, in a file of many reports. */
  row?: number;
  id?: string;
  /** The question, in a table with an utterance in each row. */
  previousTurn?: string;
  attributes?: Record<string, string>;
}

/** What a file of reports turned out to be. */
export type Intake = { reports: IncomingReport[]; reading?: SheetReading } | { rejection: Rejection; needsOcr?: true };

/** An utterance of the person heard. Its span points into the hearing's text. */
export interface Utterance extends Required<Statement>, Span {}

export interface Turn extends Span {
  speaker: string;
  /** Whether the person heard is speaking. Other people's turns are context only. */
  heard: boolean;
}

/** A hearing without the words that its text already holds. */
export interface HearingPlaces {
  turns: Turn[];
  utterances: Omit<Utterance, 'text' | 'previousTurn'>[];
}

export interface Hearing {
  turns: Turn[];
  utterances: Utterance[];
}
