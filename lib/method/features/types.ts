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

export interface CorpusRow extends Statement {
  id: string;
  label: Label;
  group?: string;
  /** Equal for the utterances of one case, which may have no group or several. */
  caseKey?: string;
  /** Every other column, by its heading. Never a feature. */
  metadata: Record<string, string>;
}
