import type { Turn } from '../../intake/files/types.js';
import type { Span } from '../../method/forms/span.js';
import type { Contribution, Score } from '../../method/model/score-types.js';
import type { StoredText } from '../../store/data/texts.js';

export interface ExplainedUtterance extends Span {
  utterance: number;
  turn: number;
  /** Its spans point into the utterance. Absent until a model has read the hearing. */
  score?: Score;
}

/** A document's explanation, or a hearing's dialogue with an explanation for each utterance. */
export interface Explained {
  statement?: Span;
  statementSpans?: Span[];
  intercept?: number;
  contributions: Contribution[];
  turns?: Turn[];
  utterances?: ExplainedUtterance[];
}

export function explain({ hearing }: StoredText, scores: Score[]): Explained {
  if (!hearing) {
    const score = scores.at(0);
    if (!score) return { contributions: [] };
    // An explanation stored by release 0.1.0 has only `statement`.
    const { statement, statementSpans = [statement], intercept, contributions } = score;
    return { statement, statementSpans, intercept, contributions };
  }
  return {
    contributions: [],
    turns: hearing.turns,
    utterances: hearing.utterances.map(({ start, end, utterance, turn }, at) => ({
      start,
      end,
      utterance,
      turn,
      score: scores.at(at),
    })),
  };
}
