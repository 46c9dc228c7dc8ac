// Takes what is personal out of a clause that stays.
import { MARK } from '../marks.js';
import type { Clause } from './clauses.js';
import type { Cue } from './cues.js';
import type { Sentence } from './sentence.js';

const MAX_ADJECTIVES = 4;

/** The nearest token on one side of a cue that is no adjective or the like. */
function neighbour(sentence: Sentence, from: number, step: 1 | -1): number {
  const describes = (at: number): boolean =>
    !sentence.isPerson(at) &&
    (['ADJ', 'ADV'].includes(sentence.upos(at)) ||
      [MARK.trait, MARK.unread].includes(sentence.marks[at]) ||
      sentence.key(at) === '-');
  let at = from;
  while (describes(at) && Math.abs(at - from) < MAX_ADJECTIVES) at += step;
  return at;
}

/** "A deaf man" is read as "a man", and "a Moroccan" as a person, but "a blind alley" as it stands. */
function markOfState(sentence: Sentence, cue: Cue): number | undefined {
  const [before, after] = [neighbour(sentence, cue.first - 1, -1), neighbour(sentence, cue.end, 1)];
  if (sentence.isPerson(before) || sentence.isPerson(after)) return MARK.unread;
  // A phrase such as "of Asian origin" says whom it is about wherever it stands.
  if (sentence.upos(cue.first) === 'ADP' && cue.end - cue.first > 1) return MARK.unread;
  if (sentence.isThing(before) || sentence.isThing(after)) return undefined;
  return MARK.trait;
}

export function cutPhrases(sentence: Sentence, clause: Clause): void {
  for (const cue of clause.cues) {
    // A condition with no preposition is what the clause is about, as a stolen hearing aid is, and stays.
    const mark = cue.role === 'state' ? markOfState(sentence, cue) : cue.lead < cue.first && MARK.unread;
    if (mark) sentence.marks.fill(mark, cue.lead, cue.end);
  }
}
