export const UNITS = ['document', 'utterance'] as const;
export type Unit = (typeof UNITS)[number];

export type Label = 'deceptive' | 'truthful' | 'uncertain';

/** What is scored: a document, or an utterance with its context. */
export interface Statement {
  text: string;
  /** What was said just before, usually the question. */
  previousTurn?: string;
  /** The turn's number in its hearing. */
  turn?: number;
  /** The utterance's running number in its hearing. */
  utterance?: number;
}

/** A text to learn from, labelled or not. */
export interface TextRow extends Statement {
  id: string;
  group?: string;
  /** Equal for the utterances of one case, which may have no group or several. */
  caseKey?: string;
  /** The sheet or set of files that brought it. Never a feature. */
  batch?: string;
  /** The day that the report bears, as YYYY-MM-DD. Never a feature. */
  date?: string;
  /** Every other column, by its heading. Never a feature. */
  metadata: Record<string, string>;
}

export interface CorpusRow extends TextRow {
  label: Label;
  /** It came in as the unlabelled reports did, and so counts when the share of false reports is estimated. */
  incoming?: boolean;
  /** It had a score before it was labelled, so the score may be why it has a label. */
  followedUp?: boolean;
}
