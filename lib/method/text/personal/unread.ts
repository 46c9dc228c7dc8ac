import type { Marked } from '../marks.js';
import type { LanguagePack } from '../pack.js';
import { splitSentences } from '../sentences.js';
import { splitClauses } from './clauses.js';
import { findCues } from './cues.js';
import { clausesToCut, cutClauses } from './cut-clauses.js';
import { cutPhrases } from './cut-phrases.js';
import { Sentence } from './sentence.js';
import { isOfTheEvent, topicOf } from './topics.js';

/**
 * Marks as unread what is about a person and not about the event: whole sentences, clauses, appositions and phrases,
 * with the conjunctions and punctuation that hold them in place.
 */
export function markPersonal({ pieces, marks }: Marked, pack: LanguagePack): void {
  let first = 0;
  for (const own of splitSentences(pieces)) {
    markSentence({ pieces: own, marks: marks.subarray(first, first + own.length) }, pack);
    first += own.length;
  }
}

function markSentence(tokens: Marked, pack: LanguagePack): void {
  let cues = findCues(tokens, pack);
  if (cues.length === 0) return;
  const sentence = new Sentence(tokens.pieces, tokens.marks, pack);
  if (sentence.isGeneral) cues = cues.filter(({ role }) => role === 'state');
  const length = tokens.pieces.findLastIndex(({ type }) => !/^[.!?"'»-]+$/.test(type.key)) + 1;
  const clauses = splitClauses(sentence, length, cues);
  for (const clause of clauses) clause.cues = clause.cues.filter((cue) => !isOfTheEvent(sentence, clause, cue));
  const isAlone = !clauses.some((clause) => clause.isFinite);
  const topics = clauses.map((clause) => (sentence.isGeneral ? 'event' : topicOf(sentence, clause, isAlone)));
  const goes = clausesToCut(sentence, clauses, topics);
  for (const clause of clauses.filter((_, at) => !goes[at])) cutPhrases(sentence, clause);
  cutClauses(sentence, clauses, goes);
}
