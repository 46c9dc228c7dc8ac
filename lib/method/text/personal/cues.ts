import { MARK, type Marked, type Range } from '../marks.js';
import { STARTS, triggersOf } from '../mask-rules.js';
import type { LanguagePack } from '../pack.js';
import { type CueKind, circumstancesOf } from '../person-lists.js';
import { lengthBefore, lengthFrom } from '../word-patterns.js';

/** Words that say something about who a person is. */
export interface Cue extends Range, CueKind {
  /** Where the words that bring it in start: "with her" of "with her walking frame". */
  lead: number;
}

const TRAIT: CueKind = { role: 'state', mayBeInjury: false };
const STRENGTH = ['state', 'condition', 'predicate'];

/** A sentence's cues in order, each with the words that qualify it. Those that overlap are one, of the strongest role. */
export function findCues(sentence: Marked, pack: LanguagePack): Cue[] {
  const { cues: finder, lead, tail, degree } = circumstancesOf(pack.language);
  const { pieces, marks } = sentence;
  const found: Omit<Cue, 'lead'>[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const isTrait = marks[at] === MARK.trait;
    if (isTrait) found.push({ ...TRAIT, first: at, end: at + 1 });
    if (isTrait || triggersOf(pieces[at].type, pack) & STARTS.cue)
      for (const { kind, ...range } of finder.find(sentence, at)) found.push({ ...kind, ...range });
  }
  const cues: typeof found = [];
  for (const cue of found.sort((a, b) => a.first - b.first)) {
    if (cue.role === 'state') cue.first -= lengthBefore(sentence, cue.first, degree);
    cue.end += lengthFrom(sentence, cue.end, tail);
    const last = cues.at(-1);
    const isRun = last?.end === cue.first && marks[cue.first] === MARK.trait;
    if (!last || (last.end <= cue.first && !isRun)) cues.push(cue);
    else {
      last.end = Math.max(last.end, cue.end);
      last.mayBeInjury &&= cue.mayBeInjury;
      if (STRENGTH.indexOf(cue.role) > STRENGTH.indexOf(last.role)) last.role = cue.role;
    }
  }
  return cues.map((cue, at) => {
    const leading = cue.role === 'condition' ? Math.max(0, lengthBefore(sentence, cue.first, lead)) : 0;
    return { ...cue, lead: Math.max(cues[at - 1]?.end ?? 0, cue.first - leading) };
  });
}
